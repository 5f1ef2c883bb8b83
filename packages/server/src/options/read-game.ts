import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";
import type { Clock } from "../core/clock";
import type { GameFacts } from "../core/config";
import { Overdue } from "../core/failures";
import { JobThread } from "../threads/job-thread";
import { describeGame, type GameOptions } from "./describe-game";

/** Somebody's own module is loaded on another thread, where it can throw from a timer, exit or loop and end only that. */
export async function readGame(given: GameOptions, clock: Clock): Promise<GameFacts> {
  const { game, cwd, settings, time, memoryMb, isolation } = given;
  const options = { game, cwd, settings, time, memoryMb, isolation };
  if (typeof game !== "string") return describeGame(options);
  const thread = new JobThread<{ describeGame: typeof describeGame }>(clock, () => ({ game }));
  try {
    return await thread.callWithin(clock.timing.readingMs, "describeGame", options);
  } catch (error) {
    if (!(error instanceof Overdue)) throw error;
    throw new InputError(`the game ${quote(game)} never finishes loading: ${error.message}`, "bad-game");
  } finally {
    await thread.close(0);
  }
}
