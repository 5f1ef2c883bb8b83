import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Game, type GamePackage, type GameSource, InputError, resolveSettings } from "@arena/game";
import { isFile } from "@arena/support/files";
import { capitalise, decodeText, quote } from "@arena/support/text";
import { bundle, findEntry } from "../system/bundles/bundle";
import { defaultExport } from "../system/bundles/default-export";
import { runModule } from "../system/bundles/load";
import { sourceLine } from "../system/bundles/source-maps";
import { hashOf } from "../system/hash";
import { callGame, type GameCode, guardRules, IDLE_TIMERS, RULES_LIMIT_MS, withoutMathRandom } from "./guard";
import { houseBotsIn, type LoadedHouseBot } from "./house-bots";
import { PACKED_GAME_FOLDER } from "./kits";
import { findPackedGame } from "./pack-game";

export interface LoadedGame {
  rules: Game;
  /** Its self-contained module. */
  code: string;
  /** For a module that we bundled, the map back to its sources. */
  map?: string;
  /** For such a module, the same code as its house bots get it, in which `Math.random` works. */
  botsCode?: string;
  /** For a module that we bundled, runs it afresh, with these in place of the globals of their names. */
  reload?(globals?: Record<string, unknown>): Game;
  package: GamePackage;
  houseBots: Map<string, LoadedHouseBot>;
}

const METHODS = [
  "maxTurns",
  "createState",
  "createView",
  "fillView",
  "checkAction",
  "resolve",
  "score",
  "formatSettings",
  "formatView",
  "parseView",
  "formatAction",
  "parseAction",
];
const OPTIONAL_METHODS = [
  "checkSettings",
  "checkLegal",
  "open",
  "toMove",
  "shapes",
  "isOver",
  "winner",
  "drawPosition",
];
const FIELDS = { name: "string", rulesVersion: "number", defaultTime: "object", settings: "object" };

/** The title of a game that gives none. */
export function titleOf(name: string): string {
  return capitalise(name.replace(/[-_]/g, " "));
}

function badGame(message: string): InputError {
  return new InputError(message, "bad-game");
}

function cannotLoad(shownAs: string, cause: string): InputError {
  return badGame(`cannot load the game ${shownAs}: ${cause}`);
}

function notAGame(shownAs: string): InputError {
  return badGame(`${shownAs} is a bot, not a game. The game comes first, before the bots.`);
}

/** A generated TypeScript kit has the name that the game's file usually has. It exports a bot that cannot play yet. */
function isKit(exports: Record<string, unknown>): boolean {
  const isAbstractBot = ({ createPlayer, prototype }: { createPlayer?: unknown; prototype?: object }) =>
    typeof createPlayer === "function" && prototype !== undefined && !("play" in prototype);
  return (
    defaultExport(exports) === undefined && Object.values(Object(exports)).map(Object).some(isAbstractBot)
  );
}

function rulesIn(exports: Record<string, unknown>, shownAs: string): Game {
  const rules = Object(defaultExport(exports));
  if (typeof rules.createPlayer === "function") throw notAGame(shownAs);
  if (isKit(exports))
    throw badGame(
      `${shownAs} is a game's kit for bots, and has no rules. Give the file that calls defineGame instead or, in a kit from a contest, the folder ${PACKED_GAME_FOLDER}.`,
    );
  const isPlainDefinition = rules.start && !rules.createState;
  if (isPlainDefinition || defaultExport(exports) === undefined || Object.keys(Object(exports)).length === 0)
    throw badGame(`${shownAs} is not a game. It needs "export default defineGame({ ... })".`);
  const methods = [...METHODS, ...OPTIONAL_METHODS.filter((name) => rules[name])];
  const expected = [...Object.entries(FIELDS), ...methods.map((name) => [name, "function"])];
  const lacking = expected.filter(([name, type]) => typeof rules[name] !== type).map(([name]) => name);
  if (lacking.length > 0) {
    throw badGame(`${shownAs} is not a game: its default export lacks ${lacking.join(", ")}.`);
  }
  if (!/^[a-z][a-z\d_-]*$/.test(rules.name)) {
    throw badGame(`the name of the game ${shownAs} must be one lower-case word, got ${quote(rules.name)}.`);
  }
  if (![rules.defaultTime?.bankMs, rules.defaultTime?.incrementMs].every(Number.isFinite)) {
    throw badGame(`the defaultTime of the game ${shownAs} must have the numbers bankMs and incrementMs.`);
  }
  if (exports.drawPosition) rules.drawPosition ??= exports.drawPosition;
  return rules;
}

async function bundleModule(specifier: string, isPath: boolean, cwd: string) {
  try {
    const entry = await findEntry(isPath ? resolve(cwd, specifier) : specifier, cwd);
    // A bundle's text has paths that start from its folder, and results are stored under a hash of that text.
    // A complaint's paths should start from the user's.
    return await bundle({ specifier: entry, folder: dirname(entry) }).catch(() =>
      bundle({ specifier: entry, folder: cwd }),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const missing = !isPath && error.message.includes(`Could not resolve ${JSON.stringify(specifier)}`);
    const advice = "The built-in games are objects, exported by @arena/bots.";
    const cause = missing ? `there is no such file or installed package. ${advice}` : error.message;
    throw cannotLoad(quote(specifier), cause);
  }
}

/** Runs a game's bundle. What it gives is checked, but not yet guarded. */
function runBundle(path: string, code: string, source: GameCode, globals = {}) {
  const run = () => {
    try {
      return runModule(path, code, { ...IDLE_TIMERS, ...globals });
    } catch (error) {
      throw error instanceof InputError ? cannotLoad(source.name, error.message) : error;
    }
  };
  const exports = callGame(source, "while loading", run, RULES_LIMIT_MS);
  const rules = rulesIn(exports, source.name);
  return { exports, rules };
}

/** It becomes part of a kit, which is one file and must not lead to the rules. */
function readForwardModel(path: string, shownAs: string): string {
  const name = `its forwardModel, ${basename(path)},`;
  if (!isFile(path)) throw cannotLoad(shownAs, `${name} is not there.`);
  const text = decodeText(readFileSync(path));
  if (/^\s*(import\b|export\s+default\b|export\b.*\bfrom\s*["'])/m.test(text))
    throw cannotLoad(
      shownAs,
      `${name} is copied into a kit, so it can have no import and no default export.`,
    );
  return text;
}

async function loadModule(specifier: string, cwd: string): Promise<LoadedGame> {
  const path = resolve(cwd, specifier);
  const isPath = isFile(path);
  const { code: botsCode, map, entry } = await bundleModule(specifier, isPath, cwd);
  const code = withoutMathRandom(botsCode);
  const source = { name: quote(specifier), placeOf: (thrown: unknown) => sourceLine(thrown, path, map) };
  const guard = (bare: Game): Game => guardRules(bare, [...METHODS, ...OPTIONAL_METHODS], source);
  const { exports, rules } = runBundle(path, code, source);
  const textExport = (name: string): string | undefined => {
    const value = exports[name] ?? Reflect.get(rules, name);
    if (value === undefined || typeof value === "string") return value;
    throw badGame(
      `the export ${name} of the game ${quote(specifier)} must be a string, got ${quote(value)}.`,
    );
  };
  const pathExport = (name: string): string | undefined => {
    const relative = textExport(name);
    return relative === undefined ? undefined : resolve(dirname(entry), relative);
  };
  const kits = pathExport("kits");
  const modelFile = pathExport("forwardModel");
  const forwardModel = modelFile && readForwardModel(modelFile, source.name);
  const guarded = guard(rules);
  const shapes = guarded.shapes?.(resolveSettings(guarded, {}));
  const title = textExport("title") ?? titleOf(rules.name);
  return {
    rules: { ...guarded, title },
    reload: (globals) => guard(runBundle(path, code, source, globals).rules),
    code,
    map,
    botsCode,
    package: {
      name: rules.name,
      title,
      module: path,
      rulesPage: pathExport("rulesPage"),
      houseBots: {},
      ...(kits && { kits, library: { specifier: isPath ? path : specifier, code: botsCode } }),
      ...(shapes && { kitSource: { settings: rules.settings, shapes, forwardModel } }),
    },
    houseBots: houseBotsIn(exports, { code: botsCode, map }),
  };
}

/** Any other folder may be a package, with a file of the manifest's name. */
function packedAt(source: string, cwd: string): GamePackage | undefined {
  return basename(source) === PACKED_GAME_FOLDER ? findPackedGame(resolve(cwd, source)) : undefined;
}

/**
 * Loads a game. A module is bundled first, so it may be TypeScript and import `@arena/bot-sdk`. It may export
 * `houseBots` (bots by name, each with an optional `description`), `drawPosition`, its `title`, and the paths of its
 * `rulesPage`, its `forwardModel` and its folder of `kits`. A path may also name the folder of a packed game.
 *
 * @param cwd - Where a relative path or a package name is looked up.
 */
export async function loadGame(source: GameSource, cwd: string = process.cwd()): Promise<LoadedGame> {
  if (typeof source === "string") {
    const packed = packedAt(source, cwd);
    if (!packed) return loadModule(source, cwd);
    const loaded = await loadGame(packed);
    Reflect.set(loaded.rules, "title", packed.title);
    return loaded;
  }
  if (typeof source?.module !== "string") {
    throw badGame(`expected a game from @arena/bots or the path of a game's module, got ${quote(source)}.`);
  }
  const code = readFileSync(source.module, "utf8");
  const houseBots = Object.entries(source.houseBots).map(
    ([name, { file, description }]) =>
      [name, { description, read: () => readFileSync(file, "utf8") }] as const,
  );
  const exports = callGame(source, "while loading", () => runModule(source.module, code));
  return {
    rules: rulesIn(exports, source.name),
    code,
    package: source,
    houseBots: new Map(houseBots),
  };
}

/**
 * What tells two versions of a module apart, since it may be edited without raising its `rulesVersion`. The names and
 * places of its files do not count. A packaged game has none.
 */
export async function moduleHash(
  source: GameSource,
  cwd: string = process.cwd(),
): Promise<string | undefined> {
  if (typeof source !== "string" || packedAt(source, cwd)) return undefined;
  const specifier = isFile(resolve(cwd, source)) ? resolve(cwd, source) : source;
  return hashOf([(await bundle({ specifier, folder: cwd, isMinified: true })).code]);
}
