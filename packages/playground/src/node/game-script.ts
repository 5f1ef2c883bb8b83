import { isAbsolute, relative } from "node:path";
import { type GamePackage, InputError, resolveSettings } from "@arena/game";
import { MANIFESTS } from "@arena/games";
import { hasGeneratedKit, loadGame, rulesPageFor } from "@arena/runner/internal";
import { readLimited } from "@arena/support/files";
import { renderMarkdown } from "@arena/support/markdown";
import { decodeText } from "@arena/support/text";
import type { GameDescription, OwnGame } from "../description";
import { BROWSER_LANGUAGES } from "../languages";

const MAX_RULES_BYTES = 2 ** 20;

/** What {@link gameScript} takes. */
export interface GameScriptOptions {
  /** Where the module is looked up. The default is the process's working directory. */
  cwd?: string;
  /** A contest's settings. A rules page that is made from the game's shapes gives their bounds under these. */
  settings?: Readonly<Record<string, unknown>>;
}

/** The page has a heading of its own, and none of the files beside the rules. */
function rulesHtml(markdown: string): string {
  return renderMarkdown(markdown.replace(/^\s*# .*/, ""), (address, use) =>
    (use === "link" ? /^https?:\/\//i : /^data:image\//i).test(address) ? address : undefined,
  );
}

function whyNoPlayground(game: GamePackage, hasRandom: boolean): string | undefined {
  if (!game.kitSource || !hasRandom) return "was not made with defineGame, which the playground needs";
  if (MANIFESTS.some(({ name }) => name === game.name))
    return "has the name of a built-in game, which the playground would take it for";
  if (!BROWSER_LANGUAGES.every((language) => hasGeneratedKit(game, language)))
    return "has a hand-written kit for TypeScript or Python, and the playground runs only generated ones";
  return undefined;
}

/**
 * The text of a playground's `game.js`, with which it plays a game of your own. That holds the game's rules and house
 * bots, so whoever can open the playground can read them.
 *
 * @param module - The path or package name of a module whose default export comes from `defineGame`.
 * @throws An `InputError` if the game does not load. Its code is "no-playground" if it loads, but does not suit the page.
 *
 * @example
 * ```ts
 * import { gameScript, writePlayground } from "@arena/playground";
 *
 * writePlayground("public/playground", await gameScript("./nim.ts"));
 * ```
 */
export async function gameScript(module: string, options: GameScriptOptions = {}): Promise<string> {
  const { cwd = process.cwd() } = options;
  const loaded = await loadGame(module, cwd);
  const { rules, package: game, houseBots, botsCode, map } = loaded;
  const { name, title, rulesPage, kitSource } = game;
  const why = whyNoPlayground(game, houseBots.has("random"));
  if (why || !kitSource || !botsCode || !map)
    throw new InputError(`the game ${name} ${why}.`, "no-playground");
  // These load the TypeScript compiler, which a program that only serves the pages should not wait for.
  const [{ describeKits }, { packCode }] = await Promise.all([
    import("./describe-kits"),
    import("./pack-code"),
  ]);
  const kits = describeKits({ name, title, ...kitSource });
  const { rulesVersion, turnName = "turn", settings, defaultTime, scoreless } = rules;
  const markdown = rulesPage
    ? decodeText(readLimited(rulesPage, relative(cwd, rulesPage), MAX_RULES_BYTES))
    : (rulesPageFor(loaded, resolveSettings(rules, options.settings)) as string);
  const description: GameDescription = {
    name,
    title,
    // The pages may be shared, and should not tell where their author keeps things.
    argument: isAbsolute(module) ? relative(cwd, module) : module,
    rulesVersion,
    turnName,
    settings,
    defaultTime,
    scoreless,
    rulesHtml: rulesHtml(markdown),
    houseBots: Object.fromEntries([...houseBots].map(([bot, { description }]) => [bot, description])),
    kits,
  };
  const own: OwnGame = {
    description,
    shapes: kitSource.shapes,
    code: packCode(name, { code: botsCode, map }, kits.typescript.source),
  };
  return `globalThis.arenaGame = JSON.parse(${JSON.stringify(JSON.stringify(own))});\n`;
}
