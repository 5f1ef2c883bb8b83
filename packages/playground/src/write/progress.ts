import { eloDifference, type Tally } from "@arena/ratings";
import { recall, remember } from "@arena/ui";
import { ownKey } from "@arena/ui/account";
import type { GameDescription } from "../description";
import type { DraftMatch } from "./matches";

/** The draft's share of the points, from 0 to 1, with its 95% interval. A draw is half a point. */
export interface SeriesScore extends Tally {
  share: number;
  low: number;
  high: number;
}

/** How a match went for the draft. */
export function outcomeOf({ replay, seat }: DraftMatch): "win" | "draw" | "loss" {
  return replay.winner === null ? "draw" : replay.winner === seat ? "win" : "loss";
}

/** The score of one or more matches. Its interval is that of `arena compare`, as a share and not in Elo. */
export function scoreOf(outcomes: ReturnType<typeof outcomeOf>[]): SeriesScore {
  const [wins, draws, losses] = ["win", "draw", "loss"].map(
    (kind) => outcomes.filter((each) => each === kind).length,
  );
  const share = (wins + draws / 2) / outcomes.length;
  const elo = eloDifference({ wins, draws, losses });
  const [low, high] = [elo.low, elo.high].map((lead) => 1 / (1 + 10 ** (-lead / 400)));
  // Elo has to stay finite, which a share does not: a sweep's interval reaches its end of the scale.
  return { wins, draws, losses, share, low: Math.min(low, share), high: Math.max(high, share) };
}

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

const keyOf = (game: GameDescription, bot: string, what: "best" | "climbed") =>
  ownKey(`ladder/${game.name}/${bot}/${what}`);

/** A game's house bots, from the weakest up. */
export function readLadder(game: GameDescription): Rung[] {
  const bots = Object.entries(game.houseBots);
  const first = bots.findIndex(([name]) => name === "random");
  return bots.map(([name, description], index) => {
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

/** Whether a series climbs a bot's rung: its whole interval must lie above a half, or reach that if the bot is unbeatable. */
export function climbs(game: GameDescription, opponent: string, { low, high }: SeriesScore): boolean {
  return low > 0.5 || (opponent === game.unbeatable && high >= 0.5);
}

/** Keeps a whole series, where it improves on what is stored. */
export function recordSeries(game: GameDescription, opponent: string, score: SeriesScore): void {
  const best = Number(recall(keyOf(game, opponent, "best"))) || 0;
  remember(keyOf(game, opponent, "best"), String(Math.max(best, score.share)));
  if (climbs(game, opponent, score)) remember(keyOf(game, opponent, "climbed"), "yes");
}
