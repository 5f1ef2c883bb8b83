// Players that learn one model of the opponent, in the style of the mid-field of the RoShamBo competitions.
// They are our own reimplementations of the ideas, not the original programs.
import { anyThrow, beat, bestReply, gains, largest, last, type Past, type Thrower, weighted } from "./throws";

export type Stream = "mine" | "theirs" | "both";

/** Counts of the opponent's throw after each run of `order` games in a stream, which fade by `keep` a visit. */
export function sequels(past: Past, stream: Stream, order: number, keep = 1): () => number[] {
  const table = new Map<number, number[]>();
  const base = stream === "both" ? 9 : 3;
  const size = base ** order;
  let context = 0;
  let counts = [0, 0, 0];
  return () => {
    if (past.theirs.length > 0) {
      for (let t = 0; t < 3; t++) counts[t] *= keep;
      counts[last(past.theirs)]++;
      const symbol = stream === "both" ? last(past.mine) * 3 + last(past.theirs) : last(past[stream]);
      context = (context * base + symbol) % size;
    }
    counts = table.get(context) ?? [0, 0, 0];
    table.set(context, counts);
    return counts;
  };
}

const total = (counts: number[]) => counts[0] + counts[1] + counts[2];
const upTo = (order: number) => Array.from({ length: order + 1 }, (_, index) => index);

/** The best reply under one Markov model. */
export const markov =
  (stream: Stream, order: number, keep = 1): Thrower =>
  (past) => {
    const next = sequels(past, stream, order, keep);
    return () => bestReply(past, next());
  };

/** Draws a guess from one Markov model, and beats it. */
export const sampling =
  (stream: Stream, order: number): Thrower =>
  (past) => {
    const next = sequels(past, stream, order);
    return () =>
      beat(
        weighted(
          past,
          next().map((count) => count + 0.05),
        ),
      );
  };

/** Trusts the longest context that it has seen `enough` times. */
export const backingOff =
  (stream: Stream, order: number, enough: number): Thrower =>
  (past) => {
    const models = upTo(order).map((length) => sequels(past, stream, length));
    return () => {
      const counts = models.map((next) => next()).findLast((seen) => total(seen) >= enough);
      return counts ? bestReply(past, counts) : anyThrow(past);
    };
  };

/** Trusts whichever model promises the largest gain. */
export const surest =
  (streams: Stream[], order: number, keep: number, caution: number): Thrower =>
  (past) => {
    const models = streams.flatMap((stream) =>
      upTo(order).map((length) => sequels(past, stream, length, keep)),
    );
    return () => {
      const all = models.map((next) => next());
      return bestReply(
        past,
        all[largest(all.map((seen) => Math.max(...gains(seen)) / (total(seen) + caution)))],
      );
    };
  };

/** Lets every model vote, with `growth` times more say for each further game of context. */
export const voting =
  (streams: Stream[], order: number, keep: number, growth: number): Thrower =>
  (past) => {
    const models = streams.flatMap((stream) =>
      upTo(order).map((length) => ({ next: sequels(past, stream, length, keep), say: growth ** length })),
    );
    return () => {
      const votes = [0, 0, 0];
      for (const { next, say } of models) {
        const counts = next();
        for (let t = 0; t < 3; t++) votes[t] += (say * counts[t]) / (total(counts) + 1);
      }
      return bestReply(past, votes);
    };
  };

/** Averages Markov models by their recent likelihood. */
export const bayesian =
  (order: number, memory: number): Thrower =>
  (past) => {
    const models = (["mine", "theirs", "both"] as const).flatMap((stream) =>
      upTo(order).map((length) => ({
        next: sequels(past, stream, length, 0.98),
        odds: [1, 1, 1],
        evidence: 0,
      })),
    );
    return () => {
      const mean = [0, 0, 0];
      for (const model of models) {
        model.evidence = model.evidence * memory + Math.log(model.odds[last(past.theirs)]);
        const counts = model.next();
        model.odds = counts.map((count) => (3 * count + 1.5) / (total(counts) + 1.5));
        for (let t = 0; t < 3; t++) mean[t] += Math.exp(model.evidence) * model.odds[t];
      }
      return bestReply(past, mean);
    };
  };

/** Recalls what followed the opponent's last two throws, with memories that fade by a power law, and noise. */
export const forgetful: Thrower = (past) => {
  const episodes: number[][] = Array.from({ length: 27 }, () => []);
  return (turn) => {
    episodes[last(past.theirs, 3) * 9 + last(past.theirs, 2) * 3 + last(past.theirs)].push(turn - 1);
    const cue = last(past.theirs, 2) * 9 + last(past.theirs) * 3;
    const activations = [0, 1, 2].map((t) => {
      const strength = episodes[cue + t]
        .slice(-30)
        .reduce((sum, when) => sum + 1 / Math.sqrt(turn - when), 0.01);
      return Math.log(strength) + 0.14 * Math.log(1 / past.random() - 1);
    });
    return beat(largest(activations));
  };
};

/** A one-layer network over the last few throws of both players. */
export const network =
  (depth: number, rate: number): Thrower =>
  (past) => {
    const weights = Array.from({ length: depth * 6 }, () => [0, 0, 0]);
    let active: number[][] = [];
    let odds = [1, 1, 1];
    return () => {
      for (const row of active) {
        for (let t = 0; t < 3; t++) row[t] += rate * (+(t === last(past.theirs)) - odds[t] / total(odds));
      }
      active = [];
      for (let ago = 0; ago < depth; ago++) {
        active.push(
          weights[ago * 6 + last(past.mine, ago + 1)],
          weights[ago * 6 + 3 + last(past.theirs, ago + 1)],
        );
      }
      odds = [0, 1, 2].map((t) => Math.exp(active.reduce((sum, row) => sum + row[t], 0)));
      return bestReply(past, odds);
    };
  };
