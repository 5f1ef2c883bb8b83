import { type GamePackage, InputError } from "@arena/game";
import { planStarter } from "@arena/runner/internal";
import type { Kit } from "./services";

/** The languages in which a game can have a starter. */
export const KITS: Kit[] = [
  { key: "python", language: "Python", ending: "py", file: "bot.py" },
  { key: "typescript", language: "TypeScript", ending: "ts", file: "bot.ts" },
  { key: "cpp", language: "C++", ending: "cpp", file: "bot.cpp" },
  { key: "java", language: "Java", ending: "java", file: "MyBot.java" },
  { key: "rust", language: "Rust", ending: "rs", file: "bot.rs" },
];

/** What `arena new` writes for a bot of this name, the bot first. It is empty if the game has no such starter. */
export function starterFiles(game: GamePackage, file: string): [string, string | Buffer][] {
  try {
    return planStarter({ game, file }, file);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
