import type { RunOptions } from "@arena/runner";
import { checkRunOptions } from "@arena/runner/internal/server";
import { sha256 } from "../core/secrets";
import type { Conditions } from "../core/state";
import { type Kit, kitsOf } from "../kits";

export type GameOptions = Pick<RunOptions, "game" | "cwd" | "settings" | "time" | "memoryMb" | "isolation">;

/** All that the server knows of a game, as plain data. */
export interface GameFacts {
  conditions: Conditions;
  turnName: string;
  /** All of them, on the ladder or not. A digest changes with the bot's code. */
  houseBots: Record<string, { description: string; digest: string }>;
  kits: Kit[];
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
    conditions: { game: gameName, rulesVersion, settings, time, memoryMb, maxTurns },
    turnName: game.rules.turnName ?? "turn",
    houseBots: Object.fromEntries(houseBots),
    kits: kitsOf(game.package),
  };
}
