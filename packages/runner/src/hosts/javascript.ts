// Loading bundled bots and games, the same way in a pool process and in a bot's own.
import { Console } from "node:console";
import { existsSync, readFileSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import { dirname } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { type Context, compileFunction } from "node:vm";
import { type BotDefinition, type Game, InputError } from "@arena/game";
import { describeThrown, quote } from "@arena/game/internal/text";

/** In a bundle's source map, the name of the SDK, whose frames mean nothing to an author. */
export const SDK_SOURCE = "arena-sdk";

/**
 * Compiles a self-contained CommonJS file.
 *
 * @returns A function that runs the file afresh, with new module state, and gives its exports.
 */
export function compileModule(
  file: string,
  options: { code?: string; context?: Context; require?: (name: string) => unknown } = {},
): () => Record<string, unknown> {
  const parameters = ["module", "exports", "require", "__filename", "__dirname"];
  const run = compileFunction(options.code ?? readFileSync(file, "utf8"), parameters, {
    filename: file,
    parsingContext: options.context,
  });
  const require = options.require ?? createRequire(file);
  const folder = dirname(file);
  return () => {
    const module = { exports: {} };
    run.call(module.exports, module, module.exports, require, file, folder);
    return module.exports;
  };
}

/** A module's default export, whether it was written as ESM or as `module.exports = ...`. */
export function defaultExport(exports: Record<string, unknown>): unknown {
  return exports?.default ?? (exports?.__esModule ? undefined : exports);
}

export function loadRules(file: string): Game {
  return defaultExport(compileModule(file)()) as Game;
}

/** Finds the bot among a file's exports, or says what is there instead. */
export function findBot(exports: Record<string, unknown>, gameName: string): BotDefinition {
  const bot = defaultExport(exports) as Partial<BotDefinition> | undefined;
  if (typeof bot?.createPlayer === "function") {
    if (bot.game === gameName) return bot as BotDefinition;
    throw new InputError(`it is a bot for ${bot.game}, not for ${gameName}.`);
  }
  const advice = 'Write "export default class ..." and extend the SDK\'s class for the game.';
  if (bot === undefined || (bot === exports && typeof bot === "object")) {
    throw new InputError(`it has no default export. ${advice}`);
  }
  throw new InputError(`its default export is not a bot, but ${quote(bot)}. ${advice}`);
}

/** The innermost place in the author's own source that an error passed through. */
export function sourceLine(thrown: unknown, bundle: string): string | undefined {
  if (!existsSync(`${bundle}.map`)) return undefined;
  const map = new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, "utf8")));
  for (const frame of String(Object(thrown).stack).split(`${bundle}:`).slice(1)) {
    const [line, column] = frame.split(/\D/, 2).map(Number);
    const entry = map.findEntry(line - 1, column - 1);
    if ("originalSource" in entry && !entry.originalSource.includes(SDK_SOURCE)) {
      // A source map holds URLs.
      return `${percentDecode(entry.originalSource)}:${entry.originalLine + 1}`;
    }
  }
  return undefined;
}

export function describeCrash(thrown: unknown, bundle: string): string {
  const place = sourceLine(thrown, bundle);
  return `it threw ${describeThrown(thrown).replace(/\s*\n\s*/g, " ")}${place ? ` (at ${place})` : ""}`;
}

/** A whole `console` that hands its text to `write`. */
export function consoleTo(write: (text: string) => void): Console {
  const stdout = { write } as unknown as NodeJS.WritableStream;
  return new Console({ stdout, ignoreErrors: false, colorMode: false });
}
