import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { outOfMemory } from "@arena/support/crashes";
import { describeTrap, type Ending, HOME, Sandbox, type Streams, withoutHome } from "@arena/wasm";
import type { WasmBot } from "../../languages/wasm-launch";
import { readSourceMap, sourceLine } from "../../system/bundles/source-maps";
import type { BotEnding } from "./messages";
import { starterFor } from "./runtimes";

export interface BotStreams extends Pick<Streams, "write"> {
  /** The next line of its input with its ending, or "" at the end. */
  readLine(): string;
}

/** Whatever parts two words, unless it is one plain space. */
const ODD_SPACE = /[^\S\n]{2,}|[^\S\n ]/g;

/** By module, the last machine that ran it on this thread. */
const finished = new WeakMap<WebAssembly.Module, Sandbox["machine"]>();

function explain(ending: Ending, bot: WasmBot, sandbox: Sandbox): BotEnding {
  if (ending.kind !== "trap") return ending;
  const { cause, functions } = ending;
  if (bot.runtime === "program") return { kind: "trap", cause: describeTrap(ending, sandbox) };
  if (/InternalError: out of memory/.test(cause))
    return { kind: "trap", cause: outOfMemory(bot.memoryMb).replace("It", "it") };
  const map = readSourceMap(join(bot.home, bot.main));
  const place = map && sourceLine({ stack: functions.join("\n") }, posix.join(HOME, bot.main), map);
  return { kind: "trap", cause: withoutHome(cause) + (place ? ` (at ${place})` : "") };
}

/**
 * Runs the bot that a file describes, in a new sandbox, to its end.
 *
 * @param onStart - Must allow it some time.
 * @throws For the machine's trouble, and never for the bot's.
 */
export function runBot(
  file: string,
  seed: number,
  { readLine, write }: BotStreams,
  onStart: (sandbox: Sandbox) => void,
): BotEnding {
  const bot: WasmBot = JSON.parse(readFileSync(file, "utf8"));
  const { runtime, start } = starterFor(bot);
  let trouble: unknown;
  const read = (path: string) => (): Uint8Array => {
    try {
      return readFileSync(join(bot.home, path));
    } catch (error) {
      trouble = error;
      throw error;
    }
  };
  const files = Object.fromEntries(
    Object.entries(bot.files).map(([seen, real]) => [`${HOME}/${seen}`, read(real)]),
  );
  const main = posix.join(HOME, bot.main);
  const isOnSdk = bot.runtime === "javascript" && bot.sdk;
  const streams = {
    write,
    read: () => Buffer.from(isOnSdk ? readLine().replace(ODD_SPACE, " ") : readLine()),
  };
  let sandbox: Sandbox;
  try {
    const { memoryMb } = bot;
    sandbox = new Sandbox(runtime, {
      files,
      cwd: posix.dirname(main),
      args: [main],
      env: {},
      seed,
      memoryMb,
      streams,
      finished: finished.get(runtime.module),
    });
  } catch (error) {
    if (!(error instanceof WebAssembly.LinkError || error instanceof WebAssembly.RuntimeError)) throw error;
    return {
      kind: "trap",
      cause: `it cannot be started: ${error.message.replace("WebAssembly.Instance(): ", "")}.`,
    };
  }
  onStart(sandbox);
  const ending = sandbox.machine.run(() => start(sandbox));
  finished.set(runtime.module, sandbox.machine);
  if (trouble) throw trouble;
  return explain(ending ?? { kind: "exit", status: 0 }, bot, sandbox);
}
