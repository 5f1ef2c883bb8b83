// Results of version 0.1 lack the figures behind their order, a knockout's seeding and a Swiss's stages.
import type { Meeting, Qualifier, StageSummary } from "@arena/game/internal/results";
import type { SiteMatch, SiteResult, SiteStanding, SiteTie } from "../data/tournament";

/** The standings with points per match, in the formats whose order follows that. */
export function withShares({ format, standings, pairings }: SiteResult): SiteStanding[] {
  if (!["swiss", "gauntlet", "custom"].includes(format)) return standings;
  // In a gauntlet of more than two, only the challenger is in every pairing.
  const isChallenger = (name: string): boolean =>
    format === "gauntlet" && pairings.length > 1 && pairings.every(({ a, b }) => a === name || b === name);
  return standings.map((standing) => {
    const { name, points, wins, draws, losses } = standing;
    const matches = wins + draws + losses;
    return { share: matches === 0 || isChallenger(name) ? 0.5 : points / matches, ...standing };
  });
}

/** Every bot is in the first round with its seed, and has its points from qualifying and from its ties. */
export function seedingOf(bracket: SiteTie[][], standings: SiteStanding[]): Qualifier[] {
  const sides = bracket
    .flat()
    .flatMap(({ names, seeds, points }) =>
      names.map((name, side) => ({ name, seed: seeds[side], points: points[side] })),
    );
  return standings
    .flatMap(({ name, points }) => {
      const ties = sides.filter((side) => side.name === name);
      const seed = ties[0]?.seed;
      return seed ? { seed, name, points: ties.reduce((rest, tie) => rest - tie.points, points) } : [];
    })
    .sort((a, b) => a.seed - b.seed);
}

/** Adds up a Swiss's stages from its matches. */
export class StagesFromMatches {
  readonly #stages = new Map<string, Map<string, Meeting>>();

  add({ stage, names, winner }: SiteMatch): void {
    const meetings = this.#stages.get(stage) ?? new Map<string, Meeting>();
    const [a, b] = names.toSorted();
    const key = JSON.stringify([a, b]);
    const meeting = meetings.get(key) ?? { a, b, wins: 0, draws: 0, losses: 0 };
    const outcome = winner === null ? "draws" : names[winner] === a ? "wins" : "losses";
    this.#stages.set(stage, meetings.set(key, { ...meeting, [outcome]: meeting[outcome] + 1 }));
  }

  list(bots: string[]): StageSummary[] {
    return [...this.#stages].map(([name, byPair]) => {
      const meetings = [...byPair.values()];
      const played = new Set(meetings.flatMap(({ a, b }) => [a, b]));
      return { name, meetings, byes: bots.filter((bot) => !played.has(bot)) };
    });
  }
}
