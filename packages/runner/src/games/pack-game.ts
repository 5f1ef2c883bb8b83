// A game of somebody's own, as files that travel with a kit or a download, and need no bundler where they arrive.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { GamePackage } from "@arena/game";
import { KIT_LANGUAGES } from "@arena/kits";
import { isFile } from "@arena/support/files";
import { bundle, findEntry } from "../system/bundles/bundle";
import { type LoadedHouseBot, randomBotCode } from "./house-bots";
import { hasGeneratedKit, PACKED_GAME_FOLDER, readKit } from "./kits";

const MANIFEST = "game.json";
const RULES = "rules.cjs";
const RANDOM = "random.cjs";
const KITS = "kits";

/** The manifest is a `GamePackage` whose paths start from its folder. Its library, if it has one, is its rules. */
type Manifest = Omit<GamePackage, "library">;

/** A game's packed files, by their paths in a kit's folder, and the game as the starters beside them know it. */
export interface PackedGame {
  files: [path: string, content: string | Buffer][];
  package: GamePackage;
}

/** The export of this module hides the game's own, so the bundler drops whatever only the house bots use. */
async function bundleWithoutHouseBots(specifier: string, cwd: string): Promise<string> {
  const entry = await findEntry(specifier, cwd);
  const from = JSON.stringify(entry);
  const source = `export * from ${from}; export { default } from ${from}; export const houseBots = {};`;
  return (await bundle({ specifier: entry, folder: dirname(entry), source, isMinified: true })).code;
}

function handWrittenKits(game: GamePackage): PackedGame["files"] {
  return KIT_LANGUAGES.filter((language) => !hasGeneratedKit(game, language)).flatMap((language) =>
    [...readKit(game, language)].map(([name, content]): [string, Buffer] => [
      `${KITS}/${game.name}/${language}/${name}`,
      content,
    ]),
  );
}

/**
 * Packs a game's rules and kits. Of its house bots it has only the `random` that `defineGame` gives every game.
 *
 * @param specifier - The absolute path or the package's name from which `game` was loaded.
 * @param houseBots - More house bots, for a copy that no entrant gets.
 */
export async function packGame(
  game: GamePackage,
  specifier: string,
  cwd: string,
  houseBots: ReadonlyMap<string, LoadedHouseBot> = new Map(),
): Promise<PackedGame> {
  const { name, title, kits, kitSource, library } = game;
  const code =
    basename(specifier) === PACKED_GAME_FOLDER && basename(game.module) === RULES
      ? readFileSync(game.module, "utf8")
      : await bundleWithoutHouseBots(specifier, cwd);
  const manifest: Manifest = {
    name,
    title,
    module: RULES,
    houseBots: kitSource ? { random: { file: RANDOM, description: "Picks any legal action" } } : {},
    kits: kits && KITS,
    kitSource,
  };
  const bots = [...houseBots].map(([bot, { description, read }], index): [string, string] => {
    const file = `bots/${index}.cjs`;
    manifest.houseBots = { ...manifest.houseBots, [bot]: { file, description } };
    return [file, read()];
  });
  const files: PackedGame["files"] = [
    ...bots,
    [MANIFEST, JSON.stringify(manifest)],
    [RULES, code],
    ...handWrittenKits(game),
  ];
  if (kitSource) files.push([RANDOM, randomBotCode(name)]);
  return {
    files: files.map(([path, content]) => [`${PACKED_GAME_FOLDER}/${path}`, content]),
    package: { ...game, library: library && { specifier: `./${PACKED_GAME_FOLDER}/${RULES}`, code } },
  };
}

/** The game in a folder, if {@link packGame} made that folder. */
export function findPackedGame(folder: string): GamePackage | undefined {
  const inside = (path: string): string => join(folder, path);
  if (!isFile(inside(MANIFEST))) return undefined;
  const manifest: Manifest = JSON.parse(readFileSync(inside(MANIFEST), "utf8"));
  const module = inside(manifest.module);
  const houseBots = Object.entries(manifest.houseBots).map(([name, bot]) => [
    name,
    { ...bot, file: inside(bot.file) },
  ]);
  return {
    ...manifest,
    module,
    houseBots: Object.fromEntries(houseBots),
    ...(manifest.kits && {
      kits: inside(manifest.kits),
      library: { specifier: module, code: readFileSync(module, "utf8") },
    }),
  };
}
