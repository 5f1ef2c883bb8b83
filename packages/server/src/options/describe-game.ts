import { InputError } from "@arena/game";
import type { GamePackage, RunOptions } from "@arena/runner";
import { checkRunOptions, planStarter, rulesPageFor } from "@arena/runner/internal";
import { hashKitTypes } from "../core/kit-types";
import { sha256 } from "../core/secrets";
import type { GameFacts, Kit } from "../core/services";

export type GameOptions = Pick<RunOptions, "game" | "cwd" | "settings" | "time" | "memoryMb" | "isolation">;

const KITS: Kit[] = [
  { key: "python", language: "Python", ending: "py", file: "bot.py" },
  { key: "typescript", language: "TypeScript", ending: "ts", file: "bot.ts" },
  { key: "cpp", language: "C++", ending: "cpp", file: "bot.cpp" },
  { key: "java", language: "Java", ending: "java", file: "MyBot.java" },
  { key: "rust", language: "Rust", ending: "rs", file: "bot.rs" },
];

/** The languages in which a game has a starter. */
function kitsOf(game: GamePackage): Kit[] {
  return KITS.filter(({ file }) => {
    try {
      return planStarter({ game, file }, file).length > 0;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

/** Loads a game, which runs its module's code, and checks the options against it. */
export async function describeGame(options: GameOptions): Promise<GameFacts> {
  const { game, config } = await checkRunOptions(options);
  const { gameName, rulesVersion, settings, time, memoryMb } = config;
  const houseBots = [...game.houseBots].map(([name, { description, read }]) => {
    return [name, { description, digest: sha256(read()) }];
  });
  const maxTurns = game.rules.maxTurns(settings);
  return {
    conditions: {
      game: gameName,
      rulesVersion,
      settings,
      time,
      memoryMb,
      maxTurns,
      kitTypes: hashKitTypes(game.package),
    },
    title: game.package.title,
    rulesPage: game.package.rulesPage,
    generatedRules: rulesPageFor(game, settings),
    isScoreless: game.rules.scoreless === true,
    turnName: game.rules.turnName ?? "turn",
    houseBots: Object.fromEntries(houseBots),
    kits: kitsOf(game.package),
  };
}
