import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Game, GamePackage, Settings } from "@arena/game";
import { generateKit, generateRulesPage, KIT_LANGUAGES, type KitLanguage, kitMainFile } from "@arena/kits";
import type { BundleRequest } from "../system/bundles/bundle";

/** The names that a handout adds to a kit. */
export const HANDOUT_FILES = ["judge.py", "arena.cjs", "viewer.html"];
/** The folder in which `arena new` leaves a copy of the SDK for editors. */
export const SDK_FOLDER = "arena-sdk";
/** The folder in which a download from a contest has the rules of a game that is not built in. */
export const PACKED_GAME_FOLDER = "arena-game";

function namesIn(folder: string | undefined): string[] {
  if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).filter((name) => !/^(__|\.)/.test(name));
}

const inside = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

/** Whether a kit's file is an example to copy, where the others are used as they are. */
export function isStarter(name: string): boolean {
  return name.toLowerCase().startsWith("starter.");
}

/** The games that have kits in the same folder as this one's, this one included. */
export function gamesWithKits(game: GamePackage): string[] {
  return [...new Set([...namesIn(game.kits), ...(game.kitSource ? [game.name] : [])])];
}

/** The paths of the files of a game's hand-written kit. */
function ownKitFiles({ kits, name }: GamePackage, language: string): string[] {
  return kits ? inside(join(kits, name, language)) : [];
}

/** Whether a game's kit is generated. A hand-written one comes first, language by language. */
export function hasGeneratedKit(game: GamePackage, language: string): boolean {
  return game.kitSource !== undefined && ownKitFiles(game, language).length === 0;
}

/** Every file of a game's kit for one language, by name. */
export function readKit(game: GamePackage, language: KitLanguage): Map<string, Buffer> {
  const { name, title, kitSource } = game;
  if (kitSource && hasGeneratedKit(game, language)) {
    const files = [...generateKit({ name, title, ...kitSource }, language)];
    return new Map(files.map(([file, text]) => [file, Buffer.from(text)]));
  }
  return new Map(ownKitFiles(game, language).map((path) => [basename(path), readFileSync(path)]));
}

/** A rules page in Markdown for a game that has shapes, with the bounds that these settings give. */
export function rulesPageFor(
  game: { rules: Game; package: GamePackage },
  settings: Settings,
): string | undefined {
  const shapes = game.rules.shapes?.(settings);
  return shapes && generateRulesPage({ ...game.package, settings: game.rules.settings, shapes });
}

const KIT_ENDINGS = { python: ".py", cpp: ".h", rust: ".rs" };
/** A language whose bots refer to their kit by the name of a file. */
export type FileKitLanguage = keyof typeof KIT_ENDINGS;

/** The file of a kit that bots refer to, such as `boulders.py`. `name` is any of {@link gamesWithKits}. */
export function kitFileOf(game: GamePackage, language: FileKitLanguage, name = game.name): string {
  const isGenerated = name === game.name && hasGeneratedKit(game, language);
  return isGenerated ? kitMainFile(name, language) : name + KIT_ENDINGS[language];
}

/** What that file may be called, for a build, which knows only the game's name. The likelier comes first. */
export function possibleKitFiles(gameName: string, language: FileKitLanguage): string[] {
  return [kitMainFile(gameName, language), gameName + KIT_ENDINGS[language]];
}

/** The module that holds a generated TypeScript kit in a folder where `GAME.ts` is the game's rules. */
export function spareKitModule(game: GamePackage): string {
  return `${game.name}-kit`;
}

/** The file beside a bot through which editors find the game's own module. */
export function libraryFile(game: GamePackage): string {
  return `${game.name}.ts`;
}

const kitFileNames = new WeakMap<GamePackage, Set<string>>();

/** The paths of the files of every language's kit, for this game and those that share its kits' folder. */
function allKitFiles({ kits }: GamePackage): string[] {
  return kits ? inside(kits).flatMap(inside).flatMap(inside) : [];
}

function generatedFiles(game: GamePackage): [name: string, content: Buffer][] {
  const languages = KIT_LANGUAGES.filter((language) => hasGeneratedKit(game, language));
  return languages.flatMap((language) => [...readKit(game, language)]);
}

/** The starters among those and among the generated files, each with its name. */
export function readStarters(game: GamePackage): [name: string, content: Buffer][] {
  const paths = allKitFiles(game).filter((path) => isStarter(basename(path)));
  const own = paths.map((path): [string, Buffer] => [basename(path), readFileSync(path)]);
  return [...own, ...generatedFiles(game).filter(([name]) => isStarter(name))];
}

function listKitFiles(game: GamePackage): Set<string> {
  const names = allKitFiles(game).map((path) => basename(path));
  names.push(...generatedFiles(game).map(([name]) => name));
  if (game.library) names.push(libraryFile(game));
  if (hasGeneratedKit(game, "typescript")) names.push(`${spareKitModule(game)}.ts`);
  return new Set(
    [...names.filter((name) => !isStarter(name)), ...HANDOUT_FILES, SDK_FOLDER, PACKED_GAME_FOLDER].map(
      (name) => name.toLowerCase(),
    ),
  );
}

/** Whether a file is one that `arena new` puts beside a bot, for this game or one that shares its kits' folder. */
export function isKitFile(game: GamePackage, name: string): boolean {
  const names = kitFileNames.get(game) ?? listKitFiles(game);
  kitFileNames.set(game, names);
  return names.has(name.toLowerCase());
}

/** What a bot's import of "./GAME" gets: the generated kit, which holds no rules, or else the game's module. */
export function standInFor(game: GamePackage): BundleRequest["standIn"] {
  if (hasGeneratedKit(game, "typescript")) {
    const code = String(readKit(game, "typescript").get(libraryFile(game)));
    return { names: [game.name, spareKitModule(game)], code, loader: "ts" };
  }
  return game.library && { names: [game.name], code: game.library.code, loader: "js" };
}
