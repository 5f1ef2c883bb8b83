import type { Pair } from "@arena/game";
import type { Standing, Tie, TournamentResult } from "@arena/game/internal/results";
import { compareText } from "@arena/support/text";
import { plural } from "../basics/format";
import { type Rounds, roundName } from "../tournament";

/** The standings are revealed this many at a time, and the best this many one place at a time. */
export const PLACES_A_SCREEN = 10;

/** A meeting that the show dwells on, without its result. */
export interface Duel {
  title: string;
  /** In an order that says nothing of the result: the seats of its match, or else the alphabet. */
  names: Pair<string>;
  matches: number;
  /** How they ended, without saying for whom, such as "each bot won 1". A single match has none. */
  tally?: string;
  /** Whether one of them is played in the show. */
  hasReplay: boolean;
}

/** A line of the standings, or of a knockout's qualifying table. */
export interface Place {
  rank: number;
  name: string;
  /** The figure that the order follows, as text. A show that an earlier release stored has none. */
  figure?: string;
  tieBreak?: string | null;
}

/** Whom a bot met in each stage of a Swiss. A bye has no opponent, and a score that is still secret has no points. */
export interface Road {
  name: string;
  stages: { opponent: string | null; points: Pair<number> | null }[];
}

export type Screen =
  /** `names` are in the order of the alphabet, as `running` are below. */
  | { kind: "welcome"; game: string; format: string; names: string[]; matches: number }
  | { kind: "rules"; rules: string[] }
  /** One screen of a knockout's qualifying table, whose `rank` is a seed. */
  | { kind: "seeds"; places: Place[] }
  /** `places` go from the index `from` to the end of its screen. Those before `until` are new, and may have `roads`. */
  | { kind: "places"; from: number; until: number; places: Place[]; running: string[]; roads?: Road[] }
  /** `rounds` holds only what is known. `fresh` are the ties of `round` that have just been decided. */
  | { kind: "bracket"; rounds: Rounds; round: number; fresh: Tie[] }
  /** `points` is null until the duel is decided. */
  | { kind: "duel"; duel: Duel; points: Pair<number> | null }
  /** Before a match in which a bot whose place is still to come beat one that has been placed. */
  | { kind: "look-back"; name: string; opponent: string; road?: Road }
  | { kind: "match"; duel: Duel; replay: string }
  /** It follows the looks back, so that the last of them does not seem to crown a bot. */
  | { kind: "leaders"; names: string[] }
  /** `meeting` is that of the first two, where no earlier screen gave its score. */
  | { kind: "podium"; format: string; places: Place[]; meeting?: Pair<number> };

/** One screen of the show, as plain JSON. It holds all that the screen needs, and no place that a later one reveals. */
export type Step = Screen & {
  /** The standings are known from this index on: their length at first, and 0 at the podium. */
  knownFrom: number;
};

function describePlaces({ from, until, places }: Extract<Screen, { kind: "places" }>): string {
  const fresh = until - from;
  const [best, worst] = [places[0].rank, places[fresh - 1].rank];
  if (best !== worst) return `Places ${best} ${fresh === 2 ? "and" : "to"} ${worst}`;
  return fresh > 1 ? `Sharing place ${best}` : `Place ${best}`;
}

/** What a screen is, in a few words that give no result away. */
export function titleOf(screen: Screen): string {
  switch (screen.kind) {
    case "welcome":
      return "The finalists";
    case "rules":
      return "How the places are decided";
    case "seeds":
      return "Qualifying";
    case "places":
      return describePlaces(screen);
    case "bracket": {
      const { rounds, round, fresh } = screen;
      const news = ["who meets whom", "a result"][fresh.length] ?? "the results";
      return `${roundName(rounds.length - round)}: ${news}`;
    }
    case "duel":
      return `${screen.duel.title}: ${screen.points ? "the score" : "the two bots"}`;
    case "look-back":
      return "A look back at one of the leaders";
    case "match":
      return `${screen.duel.title}: ${screen.duel.matches === 1 ? "their match" : `one of their ${screen.duel.matches} matches`}`;
    case "leaders":
      return "Who comes first?";
    case "podium":
      return "The podium";
  }
}

/** What the show needs of a tournament. */
export type ShowResult = Pick<
  TournamentResult,
  "game" | "format" | "rounds" | "standings" | "pairings" | "bracket" | "seeding" | "stages"
>;

export function byAlphabet(bots: readonly { name: string }[]): string[] {
  return bots.map(({ name }) => name).sort(compareText);
}

export function placeOf({ rank, name, reason, forfeits }: Standing): Place {
  const figure = forfeits > 0 ? `${reason.figure} (${plural(forfeits, "forfeit")})` : reason.figure;
  return { rank, name, figure, tieBreak: reason.tieBreak };
}

/** Reveals the places from the index `from` up to `until`, above those of the same screen that are known already. */
export function placesScreen(standings: readonly Standing[], from: number, until: number) {
  const places = standings.slice(from, from - (from % PLACES_A_SCREEN) + PLACES_A_SCREEN).map(placeOf);
  const running = byAlphabet(standings.slice(0, from));
  return { kind: "places", from, until, places, running } satisfies Screen;
}
