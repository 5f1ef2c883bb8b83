import * as sdk from "@arena/bot-sdk";
import type { BotDefinition } from "@arena/game";
import { createBotContext } from "@arena/game/internal";
import { describeThrown, quote } from "@arena/support/text";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Program } from "../messages";
import type { DraftHost, GuardedDraft } from "./hosts";
import { runModule } from "./run-module";

const COMPILED_NAME = "compiled-bot.js";
const PRINTING = ["log", "info", "warn", "error", "debug", "dir", "table", "trace"] as const;

/** A mistake that we found in a bot, as opposed to an exception of its own. */
class BotMistake extends Error {}

/** The innermost line of the draft in an error's stack. */
function lineOf(thrown: unknown, map: string): number | undefined {
  const [, line, column] = /compiled-bot\.js:(\d+):(\d+)/.exec(String(Object(thrown).stack)) ?? [];
  if (!line) return undefined;
  // The first line is the wrapper's.
  const position = { line: Math.max(1, Number(line) - 1), column: Number(column) - 1 };
  return originalPositionFor(new TraceMap(map), position).line ?? undefined;
}

function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) =>
      part instanceof Map || part instanceof Set || ArrayBuffer.isView(part)
        ? [...(part as Set<unknown>)]
        : part,
    );
  } catch {
    return String(value);
  }
}

function findBot(exported: Partial<BotDefinition>, game: string): BotDefinition {
  if (typeof exported.createPlayer !== "function") {
    throw new BotMistake('it exports no bot. Write "export default class", and extend the game\'s class.');
  }
  if (exported.game !== game) throw new BotMistake(`it is a bot for ${exported.game}, not for ${game}.`);
  return exported as BotDefinition;
}

/** Runs a compiled TypeScript draft. It shares the worker's globals, so a worker runs only one. */
export function typescriptHost({ program, briefing, guard }: GuardedDraft): DraftHost {
  const { code, map } = program as Extract<Program, { language: "typescript" }>;
  const { game, settings } = briefing;
  let place: unknown;
  const check = (): void => {
    if (guard.mustStop()) throw new Error("The playground stopped this bot.");
  };
  const write = (text: string): void => {
    guard.write(text);
    check();
  };
  /** The rules see an action only after the turn, when it is too late to tell which line gave a wrong part of it. */
  const onPartialAction = (action: unknown): void => {
    if (game.checkAction(action, settings) !== undefined) place ??= new Error();
  };
  const kit =
    globalThis.ownGameCode &&
    runModule(globalThis.ownGameCode.kit, { fileName: "kit.js", require: () => sdk });
  const importModule = (name: string): object => {
    if (name === "@arena/bot-sdk") return sdk;
    // These are the names under which the runner gives a bot its kit.
    if (kit && new RegExp(`^(\\.\\.?/)+${game.name}(-kit)?(\\.[jt]s)?$`).test(name)) return kit;
    const allowed = `"@arena/bot-sdk"${kit ? ` and "./${game.name}"` : ""}`;
    throw new BotMistake(
      `it imports ${quote(name)}, but in the playground a bot can import only ${allowed}.`,
    );
  };

  return {
    start() {
      for (const method of PRINTING)
        console[method] = (...values: unknown[]) => write(`${values.map(show).join(" ")}\n`);
      const exported = runModule(code, { fileName: COMPILED_NAME, require: importModule, check });
      const context = createBotContext(briefing, {
        write,
        timeLeftMs: () => guard.timeLeftMs(),
        onPartialAction,
      });
      return findBot(Object(exported.default), game.name).createPlayer(context);
    },
    explain(thrown) {
      place = thrown;
      const message = thrown instanceof BotMistake ? thrown.message : `it threw ${describeThrown(thrown)}`;
      return guard.failure ?? { kind: "crash", message };
    },
    faultLine: () => lineOf(place, map),
  };
}
