import { eloDifference, type Tally } from "@arena/ratings";
import type { Played } from "./matches";

/** The draft's share of the points, from 0 to 1, with its 95% interval. A draw is half a point. */
export interface Score extends Tally {
  share: number;
  low: number;
  high: number;
}

/** How a match went for the draft. */
export function outcomeOf({ replay, seat }: Played): "win" | "draw" | "loss" {
  return replay.winner === null ? "draw" : replay.winner === seat ? "win" : "loss";
}

/** The score of one or more matches. Its interval is that of `arena compare`, as a share and not in Elo. */
export function scoreOf(outcomes: ReturnType<typeof outcomeOf>[]): Score {
  const [wins, draws, losses] = ["win", "draw", "loss"].map(
    (kind) => outcomes.filter((each) => each === kind).length,
  );
  const share = (wins + draws / 2) / outcomes.length;
  const elo = eloDifference({ wins, draws, losses });
  const [low, high] = [elo.low, elo.high].map((lead) => 1 / (1 + 10 ** (-lead / 400)));
  // Elo has to stay finite, which a share does not: a sweep's interval reaches its end of the scale.
  return { wins, draws, losses, share, low: Math.min(low, share), high: Math.max(high, share) };
}

/** A share as a whole percentage. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
