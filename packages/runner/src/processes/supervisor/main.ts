// The entry of a pool process's supervisor thread.
import { Socket } from "node:net";
import { type MessagePort, workerData } from "node:worker_threads";
import { InputError } from "@arena/game";
import { remove } from "@arena/support/files";
import { writeAll } from "../../system/blocking-io";
import { CONTROL_FD, formatReply, type PoolConfig } from "../messages";
import type { Request, Response } from "../player/supervisor-client";
import { Flag, type SharedMemory } from "../shared-memory";
import { Supervisor } from "./supervisor";

const { config, shared, port } = workerData as {
  config: PoolConfig;
  shared: SharedMemory;
  port: MessagePort;
};

function abandon(): void {
  supervisor.killBots();
  process.kill(process.pid, "SIGKILL");
}

const control = new Socket({ fd: CONTROL_FD });
const supervisor = new Supervisor(config, shared, {
  report: (change, pid) => control.write(`${change}${pid}\n`),
  abandon,
  blameGame: (message) => writeAll(1, formatReply({ kind: "error", message, code: "bad-game" })),
});

// The session sends a byte to end this process. If the line just closes, the session's own process was killed.
control.on("data", abandon).on("error", () => {});
control.on("close", () => {
  supervisor.killBots();
  try {
    remove(config.folder);
  } finally {
    abandon();
  }
});

// The playing thread may be blocked on us, and so could never hear of an error in the usual way.
process.on("uncaughtException", (error) => {
  writeAll(2, `${error.stack}\n`);
  abandon();
});

port.on("message", async ({ method, args, wantsReply }: Request) => {
  let response: Response;
  try {
    response = { value: await Reflect.apply(supervisor[method], supervisor, args) };
  } catch (error) {
    if (!wantsReply) throw error;
    response =
      error instanceof InputError
        ? { error: error.message, code: error.code }
        : { error: String(Object(error).stack) };
  }
  if (!wantsReply) return;
  port.postMessage(response);
  Atomics.add(shared.flags, Flag.Replies, 1);
  Atomics.notify(shared.flags, Flag.Replies);
});
