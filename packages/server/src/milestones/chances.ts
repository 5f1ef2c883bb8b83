// What it takes to meet a milestone, and how likely that is. It is pure, and the pages use it too.

export const MATCHES = { usual: 60, min: 10, max: 1000 };

/** By default, a bot that is only as good as its opponent meets a milestone at most this often. */
const LUCK = 0.01;

/** How many matches there are, and how many points of them meet the milestone. A win is 1 point, and a draw a half. */
export interface Bar {
  matches: number;
  points: number;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export const pointsOf = ({ wins, draws }: Tally): number => wins + draws / 2;

/** The chance of each number of wins, from 0 up. Adding one match at a time needs no factorials, which would overflow. */
function spreadOfWins(matches: number, winRate: number): Float64Array {
  const chances = new Float64Array(matches + 1).fill(1, 0, 1);
  for (let played = 1; played <= matches; played++)
    for (let wins = played; wins >= 0; wins--)
      chances[wins] = chances[wins] * (1 - winRate) + (wins > 0 ? chances[wins - 1] * winRate : 0);
  return chances;
}

/** The chance of meeting a milestone, for a bot that wins this share of all possible matches and loses the rest. */
export function chanceOfMeeting({ matches, points }: Bar, winRate: number): number {
  return spreadOfWins(matches, winRate)
    .subarray(points)
    .reduce((sum, chance) => sum + chance, 0);
}

/** The fewest points that luck alone seldom gives. */
export function usualPoints(matches: number): number {
  const chances = spreadOfWins(matches, 0.5);
  let [points, luck] = [matches, chances[matches]];
  while (luck + chances[points - 1] <= LUCK) luck += chances[--points];
  return points;
}

/** The verdict, once it is the same however the other matches would end. */
export function verdictOf({ matches, points }: Bar, tally: Tally): "met" | "missed" | null {
  if (pointsOf(tally) >= points) return "met";
  return matches - tally.losses - tally.draws / 2 < points ? "missed" : null;
}
