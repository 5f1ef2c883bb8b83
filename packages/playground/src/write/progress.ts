import type { GameName } from "../games";
import { HOUSE_BOTS } from "../house-bots";
import { ownKey } from "../shell/page-owner";
import { recall, remember } from "../shell/storage";
import type { Score } from "./score";

/** A house bot, and how the user's bots have done against it. */
export interface Rung {
  name: string;
  description: string;
  /** It is weaker than `random`, and is there to practise on. */
  isWarmUp: boolean;
  /** The best share in a whole series. */
  best: number | undefined;
  isClimbed: boolean;
}

/** No bot can score above a half against this one, so it is enough to hold it level. */
export const UNBEATABLE = "equilibrium";

const keyOf = (game: GameName, bot: string, what: "best" | "climbed") =>
  ownKey(`ladder/${game}/${bot}/${what}`);

/** A game's house bots, from the weakest up. */
export function readLadder(game: GameName): Rung[] {
  const bots = Object.entries(HOUSE_BOTS[game]);
  const first = bots.findIndex(([name]) => name === "random");
  return bots.map(([name, { description }], index) => {
    const best = Number(recall(keyOf(game, name, "best")));
    return {
      name,
      description,
      isWarmUp: index < first,
      best: Number.isNaN(best) ? undefined : best,
      isClimbed: recall(keyOf(game, name, "climbed")) === "yes",
    };
  });
}

/** The lowest rung that is still to climb, if any. */
export function nextRung(ladder: Rung[]): Rung | undefined {
  return ladder.find(({ isWarmUp, isClimbed }) => !isWarmUp && !isClimbed);
}

/** Whether a series climbs a bot's rung: its whole interval must lie above a half. */
export function climbs(opponent: string, { low, high }: Score): boolean {
  return low > 0.5 || (opponent === UNBEATABLE && high >= 0.5);
}

/** Keeps a whole series, where it improves on what is stored. */
export function recordSeries(game: GameName, opponent: string, score: Score): void {
  const best = Number(recall(keyOf(game, opponent, "best"))) || 0;
  remember(keyOf(game, opponent, "best"), String(Math.max(best, score.share)));
  if (climbs(opponent, score)) remember(keyOf(game, opponent, "climbed"), "yes");
}
