// Makes a protocol bot of a JavaScript bundle: node bot-host.cjs GAME_FILE BUNDLE SETTINGS (as URI-encoded JSON)
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { botSideOf, splitFields } from "@arena/game/internal";
import { withoutExit } from "../../games/guard";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";
import { runModule } from "../../system/bundles/load";
import { consoleTo, describeCrash, loadRules } from "../javascript-bots";
import { BotServer, botSideOfRules } from "./bot-server";
import { reportReads } from "./report-reads";

const [gameFile, bundle] = process.argv.slice(2, 4).map((path) => resolve(path));
const input = new LineReader(() => readChunk(0));
const exit: (status: number) => never = process.exit.bind(process);

const server: BotServer = new BotServer({
  read: () => input.read(),
  write: writeAll,
  exit,
  load: () => runModule(bundle),
  crash: (thrown, when) =>
    server.reportFault({ kind: "crash", message: when + describeCrash(thrown, bundle) }),
  split: splitFields,
  callRules: withoutExit,
  // Node has no documented way to do this without returning to its event loop, which would also run the bot's timers.
  runMicrotasks: () => (process as unknown as { _tickCallback(): void })._tickCallback(),
});

/** Few bots need it, and under a V8 flag such as the heap's limit, Node compiles each module of its own afresh. */
function createLogStream(): NodeJS.WritableStream {
  const { Writable }: typeof import("node:stream") = require("node:stream");
  return new Writable({
    write(chunk, _encoding, done) {
      server.log(String(chunk));
      done();
    },
  });
}

function sendOutputToLog(): void {
  let stream: NodeJS.WritableStream | undefined;
  const get = (): NodeJS.WritableStream => (stream ??= createLogStream());
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { get });
  globalThis.console = consoleTo(server.log);
}

sendOutputToLog();
const game = gameFile.endsWith(".json")
  ? botSideOf(JSON.parse(readFileSync(gameFile, "utf8")))
  : botSideOfRules(loadRules(gameFile));
// As in a pool process, a rejection that no method returns is the bot's own affair.
process.on("unhandledRejection", () => {});
if (process.env.ARENA_READS) reportReads(process.env.ARENA_READS);
server.serve(game, JSON.parse(decodeURIComponent(process.argv[4])));
