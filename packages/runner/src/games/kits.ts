import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GamePackage } from "./game-package";

export type KitLanguage = "typescript" | "cpp" | "python";

/** The names that a handout adds to a kit. */
export const HANDOUT_FILES = ["judge.py", "arena.cjs", "viewer.html"];
/** The folder in which `arena new` leaves a copy of the SDK for editors. */
export const SDK_FOLDER = "arena-sdk";

/** The games that have kits in the same folder as this one's, this one included. */
export function gamesWithKits(game: GamePackage): string[] {
  return game.kits && existsSync(game.kits) ? readdirSync(game.kits) : [];
}

/** Every file of a game's kit for one language, by name. */
export function readKit(game: GamePackage, language: KitLanguage): Map<string, Buffer> {
  const folder = game.kits && join(game.kits, game.name, language);
  if (!folder || !existsSync(folder)) return new Map();
  return new Map(
    readdirSync(folder)
      .filter((name) => !name.startsWith("__"))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
}

/** Whether a file is one that `arena new` puts beside a bot. */
export function isKitFile(game: GamePackage, name: string): boolean {
  const own = gamesWithKits(game).flatMap((other) => [`${other}.h`, `${other}.py`]);
  return [...own, ...HANDOUT_FILES, SDK_FOLDER, "grader.cpp"].includes(name.toLowerCase());
}
