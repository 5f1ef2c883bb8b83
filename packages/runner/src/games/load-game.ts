import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Game, type GamePackage, type GameSource, InputError, resolveSettings } from "@arena/game";
import { isFile } from "@arena/support/files";
import { capitalise, quote } from "@arena/support/text";
import { bundle } from "../system/bundles/bundle";
import { defaultExport, runModule } from "../system/bundles/load";
import { callGame, guardRules, IDLE_TIMERS, RULES_LIMIT_MS, withoutMathRandom } from "./guard";

export interface LoadedGame {
  rules: Game;
  /** Its self-contained module. */
  code: string;
  /** For a module that we bundled, the map back to its sources. */
  map?: string;
  package: GamePackage;
  /** For each house bot, what it does and how to get its self-contained code. */
  houseBots: Map<string, { description: string; read(): string }>;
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

function badGame(message: string): InputError {
  return new InputError(message, "bad-game");
}

function notAGame(shownAs: string): InputError {
  return badGame(`${shownAs} is a bot, not a game. The game comes first, before the bots.`);
}

function rulesIn(exports: Record<string, unknown>, shownAs: string): Game {
  const rules = Object(defaultExport(exports));
  if (typeof rules.createPlayer === "function") throw notAGame(shownAs);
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
  return rules;
}

async function bundleModule(specifier: string, isPath: boolean, cwd: string) {
  try {
    const { entry } = await bundle({ specifier: isPath ? resolve(cwd, specifier) : specifier, folder: cwd });
    // A bundle's text has paths that start from its folder, and results are stored under a hash of that text.
    return await bundle({ specifier: entry, folder: dirname(entry) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const missing = !isPath && error.message.includes(`Could not resolve ${JSON.stringify(specifier)}`);
    const advice = "The built-in games are objects, exported by @arena/bots.";
    const cause = missing ? `there is no such file or installed package. ${advice}` : error.message;
    throw badGame(`cannot load the game ${quote(specifier)}: ${cause}`);
  }
}

/** A game from `defineGame` has `random`, and makes bots of plain functions. */
function houseBotsIn(exports: Record<string, unknown>, code: string): LoadedGame["houseBots"] {
  const { bot: makeBot } = Object(defaultExport(exports));
  const given = Object.entries<unknown>({
    ...(makeBot && { random: undefined }),
    ...Object(exports.houseBots),
  });
  const houseBots = given.map(([name, bot]) => {
    const { description = "" } = makeBot ? makeBot(bot) : bot;
    const own = `module.exports.houseBots?.[${JSON.stringify(name)}]`;
    const made = makeBot ? `module.exports.default.bot(${own})` : own;
    return [name, { description, read: () => `${code}\nmodule.exports = { default: ${made} };\n` }] as const;
  });
  return new Map(houseBots);
}

async function loadModule(specifier: string, cwd: string): Promise<LoadedGame> {
  const path = resolve(cwd, specifier);
  const isPath = isFile(path);
  const { code: botsCode, map, entry } = await bundleModule(specifier, isPath, cwd);
  const code = withoutMathRandom(botsCode);
  const exports = callGame(
    quote(specifier),
    "while loading",
    () => runModule(path, code, IDLE_TIMERS),
    RULES_LIMIT_MS,
  );
  const rules = rulesIn(exports, quote(specifier));
  if (exports.drawPosition) rules.drawPosition ??= exports.drawPosition as Game["drawPosition"];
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
  const shapes = callGame(rules.name, "in shapes", () => rules.shapes?.(resolveSettings(rules, {})));
  const title = textExport("title") ?? capitalise(rules.name.replace(/[-_]/g, " "));
  return {
    rules: { ...guardRules(rules, [...METHODS, ...OPTIONAL_METHODS]), title },
    code,
    map,
    package: {
      name: rules.name,
      title,
      module: path,
      rulesPage: pathExport("rulesPage"),
      houseBots: {},
      ...(kits && { kits, library: { specifier: isPath ? path : specifier, code: botsCode } }),
      ...(shapes && { kitSource: { settings: rules.settings, shapes } }),
    },
    houseBots: houseBotsIn(exports, botsCode),
  };
}

/**
 * Loads a game. A module is bundled first, so it may be TypeScript and import `@arena/bot-sdk`. It may export
 * `houseBots` (bots by name, each with an optional `description`), `drawPosition`, its `title`, and the paths of its
 * `rulesPage` and its folder of `kits`.
 *
 * @param cwd - Where a relative path or a package name is looked up.
 */
export async function loadGame(source: GameSource, cwd: string = process.cwd()): Promise<LoadedGame> {
  if (typeof source === "string") return loadModule(source, cwd);
  if (typeof source?.module !== "string") {
    throw badGame(`expected a game from @arena/bots or the path of a game's module, got ${quote(source)}.`);
  }
  const code = readFileSync(source.module, "utf8");
  const houseBots = Object.entries(source.houseBots).map(
    ([name, { file, description }]) =>
      [name, { description, read: () => readFileSync(file, "utf8") }] as const,
  );
  const exports = callGame(source.name, "while loading", () => runModule(source.module, code));
  return {
    rules: rulesIn(exports, source.name),
    code,
    package: source,
    houseBots: new Map(houseBots),
  };
}
