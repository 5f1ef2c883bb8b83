import { InputError } from "@arena/game";
import type { GamePackage } from "@arena/runner";
import { planStarter } from "@arena/runner/internal/server";

/** A starter bot that entrants can download. */
export interface Kit {
  language: string;
  /** Without its dot. */
  ending: string;
  /** The bot's own file. */
  file: string;
}

const KITS: Kit[] = [
  { language: "Python", ending: "py", file: "bot.py" },
  { language: "TypeScript", ending: "ts", file: "bot.ts" },
  { language: "C++", ending: "cpp", file: "bot.cpp" },
  { language: "Java", ending: "java", file: "MyBot.java" },
  { language: "Rust", ending: "rs", file: "bot.rs" },
];

/** The languages in which a game has a starter. */
export function kitsOf(game: GamePackage): Kit[] {
  return KITS.filter(({ file }) => {
    try {
      return planStarter({ game, file }, file).length > 0;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}
