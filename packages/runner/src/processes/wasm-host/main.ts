// The entry of a thread that runs WebAssembly bots. In a pool process it serves a seat.
//
// `node wasm-host.cjs FILE` is one bot as an ordinary program, for a learner's opponent and for a rerun.
import { StringDecoder } from "node:string_decoder";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { splitFields } from "@arena/game/internal";
import { withoutHome } from "@arena/wasm";
import { ENDED_BY_TRAP } from "../../languages/crash-causes";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";
import { Mailbox } from "./mailbox";
import { THREAD_LIMITS } from "./messages";
import { runBot } from "./run-bot";
import { serveSeat } from "./seat";

/** Gives its exit status. */
function runAsProgram(file: string): number {
  const lines = new LineReader(() => readChunk(0));
  const nextLine = (): string => lines.read()?.concat("\n") ?? "";
  // Its randomness comes from the seed in the start line.
  const opening = [nextLine(), nextLine()];
  const seed = Number(splitFields(opening[1])[1] ?? 0);
  const decoders = { output: new StringDecoder(), log: new StringDecoder() };
  const readLine = (): string => opening.shift() ?? nextLine();
  const write = (stream: "output" | "log", bytes: Uint8Array): void => {
    const text = decoders[stream].write(bytes);
    if (stream === "log") writeAll(2, withoutHome(text));
    else writeAll(1, text);
  };
  const ending = runBot(file, seed, { readLine, write }, ({ machine }) =>
    machine.allow(Number.POSITIVE_INFINITY),
  );
  if (ending.kind === "exit") return ending.status;
  writeAll(2, `\n${ending.cause}\n`);
  return ENDED_BY_TRAP;
}

if (isMainThread) {
  const options = { workerData: { file: process.argv[2] }, resourceLimits: THREAD_LIMITS };
  new Worker(__filename, options).on("exit", process.exit);
} else if (workerData.file) process.exit(runAsProgram(workerData.file));
else serveSeat(new Mailbox(workerData.shared, 1));
