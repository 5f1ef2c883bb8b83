import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { GamePackage } from "@arena/game";

/** The names that a handout adds to a kit. */
export const HANDOUT_FILES = ["judge.py", "arena.cjs", "viewer.html"];
/** The folder in which `arena new` leaves a copy of the SDK for editors. */
export const SDK_FOLDER = "arena-sdk";

function namesIn(folder: string | undefined): string[] {
  if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder).filter((name) => !/^(__|\.)/.test(name));
}

/** Whether a kit's file is an example to copy, where the others are used as they are. */
export function isStarter(name: string): boolean {
  return name.toLowerCase().startsWith("starter.");
}

/** The games that have kits in the same folder as this one's, this one included. */
export function gamesWithKits(game: GamePackage): string[] {
  return namesIn(game.kits);
}

/** Every file of a game's kit for one language, by name. */
export function readKit(game: GamePackage, language: string): Map<string, Buffer> {
  if (!game.kits) return new Map();
  const folder = join(game.kits, game.name, language);
  return new Map(namesIn(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** The file beside a bot through which editors find the game's own module. */
export function libraryFile(game: GamePackage): string {
  return `${game.name}.ts`;
}

const kitFileNames = new WeakMap<GamePackage, Set<string>>();

const inside = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

/** The paths of the files of every language's kit, for this game and those that share its kits' folder. */
function allKitFiles({ kits }: GamePackage): string[] {
  return kits ? inside(kits).flatMap(inside).flatMap(inside) : [];
}

/** The starters among those, each with its name. */
export function readStarters(game: GamePackage): [name: string, content: Buffer][] {
  const paths = allKitFiles(game).filter((path) => isStarter(basename(path)));
  return paths.map((path) => [basename(path), readFileSync(path)]);
}

function listKitFiles(game: GamePackage): Set<string> {
  const names = allKitFiles(game).map((path) => basename(path));
  if (game.library) names.push(libraryFile(game));
  return new Set(
    [...names.filter((name) => !isStarter(name)), ...HANDOUT_FILES, SDK_FOLDER].map((name) =>
      name.toLowerCase(),
    ),
  );
}

/** Whether a file is one that `arena new` puts beside a bot, for this game or one that shares its kits' folder. */
export function isKitFile(game: GamePackage, name: string): boolean {
  const names = kitFileNames.get(game) ?? listKitFiles(game);
  kitFileNames.set(game, names);
  return names.has(name.toLowerCase());
}
