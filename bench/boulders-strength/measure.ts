import { playMatch } from "@arena/bot-sdk";
import { DYNAMITE, resolveGame, startingSticks } from "@arena/boulders-core";
import type { BotDefinition } from "@arena/game";

/** A mean, and the half-width of its 95% interval. */
export interface Estimate {
  mean: number;
  error: number;
}

function estimate(samples: number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (samples.length - 1);
  return { mean, error: 1.96 * Math.sqrt(variance / samples.length) };
}

/** The plain mean of independent estimates. */
export function meanOf(estimates: Estimate[]): Estimate {
  return {
    mean: estimates.reduce((sum, { mean }) => sum + mean, 0) / estimates.length,
    error: Math.hypot(...estimates.map(({ error }) => error)) / estimates.length,
  };
}

export const formatEstimate = ({ mean, error }: Estimate) => `${Math.round(mean)} ± ${Math.round(error)}`;

/** A share of match points with its 95% Wilson interval, which stays honest at 100%. */
function formatShare(share: number, matches: number): string {
  const pull = 1.96 ** 2 / matches;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  const [shown, low, high] = [share, centre - reach, centre + reach].map((value) => (100 * value).toFixed(1));
  return `${shown}% (${low} to ${high})`;
}

const EVEN_MIX = [1, 2, 4];

/**
 * The first player's margin from the games in which both played 1, 2 or 4. If either mixes those evenly, its mean is
 * 0, and it is most of the luck in a match.
 */
function evenMixMargin(mine: readonly number[], theirs: readonly number[], games: number): number {
  const sticks: [number, number] = [startingSticks(games), startingSticks(games)];
  let stake = 1;
  let margin = 0;
  mine.forEach((move, game) => {
    const moves = [move, theirs[game]];
    const { winner, reason } = resolveGame(move, theirs[game], sticks);
    if (winner !== null && moves.every((each) => EVEN_MIX.includes(each)))
      margin += winner === 0 ? stake : -stake;
    for (const seat of [0, 1]) if (moves[seat] === DYNAMITE && sticks[seat] > 0) sticks[seat]--;
    stake = reason === "draw" ? stake + 1 : 1;
  });
  return margin;
}

/**
 * Plays a series, and gives the first bot's share of the match points and its mean margin. Against a rival that mixes
 * 1, 2 and 4 evenly, `dynamiteMargin` measures the same mean with far less luck.
 */
export function series(
  bot: BotDefinition,
  rival: BotDefinition,
  label: string,
  matches: number,
  games = 5000,
) {
  const margins: number[] = [];
  const dynamiteMargins: number[] = [];
  let points = 0;
  for (let match = 0; match < matches; match++) {
    const seed = `strength/${label}/${match}`;
    const { players, winner } = playMatch(bot, rival, { seed, settings: { games, practice: true } });
    const fault = players[0].fault ?? players[1].fault;
    if (fault) throw new Error(`The match with seed "${seed}" was forfeited: ${fault.message}`);
    const margin = players[0].score - players[1].score;
    const [mine, theirs] = players.map(({ actions }) => actions as number[]);
    margins.push(margin);
    dynamiteMargins.push(margin - evenMixMargin(mine, theirs, games));
    points += winner === null ? 0.5 : 1 - winner;
  }
  return {
    share: formatShare(points / matches, matches),
    margin: estimate(margins),
    dynamiteMargin: estimate(dynamiteMargins),
  };
}

/** Prints a row of a Markdown table. */
export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function header(...titles: string[]): void {
  row(...titles);
  row(...titles.map(() => "---"));
}
