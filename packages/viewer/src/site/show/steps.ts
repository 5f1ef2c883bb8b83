import type { Pair } from "@arena/game";
import { compareText } from "@arena/game/internal/text";
import type { SiteResult, SiteTie } from "../../data/tournament";
import { leadingFigure } from "../parts/leading-figure";
import { countAllMatches, indexPairings, pointsOf } from "../parts/pairings";
import { inTreeOrder, type OpenTie, type Rounds, roundName, stageName } from "../parts/rounds";
import { matchesBetween } from "../tournament";
import { type Duel, duelOf, type PlannedDuel, type ShowMatch } from "./duel";

/** The standings are revealed this many at a time, and the best this many one place at a time. */
export const PLACES_A_SCREEN = 10;
/** A round of up to this many ties is revealed tie by tie, and one of up to that many has its matches played. */
const [MAX_ONE_BY_ONE, MAX_PLAYED] = [4, 2];

/** A line of the standings. */
export interface Place {
  rank: number;
  name: string;
  /** The figure that the order follows, as text. */
  figure: string;
}

type Screen =
  /** `names` are in the order of the alphabet, as `running` are below. */
  | { kind: "welcome"; game: string; format: string; names: string[]; matches: number }
  /** `places` go from the index `from` to the end of its screen, and those before `until` are new. */
  | { kind: "places"; from: number; until: number; figure: string; places: Place[]; running: string[] }
  /** `rounds` holds only what is known. `fresh` are the ties of `round` that have just been decided. */
  | { kind: "bracket"; rounds: Rounds; round: number; fresh: SiteTie[] }
  /** `points` is null until the duel is decided. */
  | { kind: "duel"; duel: Duel; points: Pair<number> | null }
  | { kind: "match"; duel: Duel; replay: string }
  | { kind: "podium"; format: string; places: Omit<Place, "figure">[] };

/** One screen of the show, as plain JSON. It holds all that the screen needs, and nothing that a later one reveals. */
export type Step = Screen & {
  /** The standings are known from this index on: their length at first, and 0 at the podium. */
  knownFrom: number;
};

/** What the show needs of a tournament. */
export type ShowResult = Pick<SiteResult, "game" | "format" | "standings" | "pairings" | "bracket">;

function byAlphabet(bots: readonly { name: string }[]): string[] {
  return bots.map(({ name }) => name).sort(compareText);
}

function* introduce({ duel, replay }: PlannedDuel): Generator<Screen> {
  yield { kind: "duel", duel, points: null };
  if (replay !== null) yield { kind: "match", duel, replay };
}

/** The bracket as it stood with the first `decided` ties of `round` over. A bye is no secret. */
function bracketAt(rounds: SiteTie[][], round: number, decided: number): Rounds {
  const undecided = ({ names, seeds }: SiteTie): OpenTie => ({ names, seeds });
  return rounds.map((ties, at) =>
    ties.map((tie, index) => {
      if (at > round) return null;
      return at < round || index < decided || tie.names[1] === null ? tie : undecided(tie);
    }),
  );
}

function* fillBracket(rounds: SiteTie[][], matches: readonly ShowMatch[]): Generator<Screen> {
  for (const [round, ties] of rounds.entries()) {
    const after = (decided: number, fresh: SiteTie[]): Screen => {
      return { kind: "bracket", rounds: bracketAt(rounds, round, decided), round, fresh };
    };
    const left = rounds.length - round;
    yield after(0, []);
    if (ties.length > MAX_ONE_BY_ONE) {
      yield after(ties.length, ties);
      continue;
    }
    for (const [index, tie] of ties.entries()) {
      const [first, second] = tie.names;
      if (second === null) continue;
      if (ties.length <= MAX_PLAYED) {
        const played = matches.filter(({ stage }) => stage === stageName(left));
        yield* introduce(duelOf(roundName(left), [first, second], tie.points, played));
      }
      yield after(index + 1, [tie]);
    }
  }
}

function* countDown(result: ShowResult, matches: readonly ShowMatch[]): Generator<Screen> {
  const { standings, pairings } = result;
  const figure = leadingFigure(result);
  const findPairing = indexPairings(pairings);
  function* play(title: string, bot: string, opponent: string): Generator<Screen> {
    const pairing = findPairing(bot, opponent);
    if (!pairing) return;
    const planned = duelOf(title, [bot, opponent], pointsOf(pairing), matches);
    yield* introduce(planned);
    yield { kind: "duel", duel: planned.duel, points: planned.points };
  }
  if (standings.length < 2) return;
  const leaders = byAlphabet(standings.slice(0, 2));
  const leadersMet = findPairing(leaders[0], leaders[1]) !== undefined;
  // The first two, and any that share a place with them, wait for the podium.
  const held = standings.findLastIndex(({ rank }) => rank === standings[1].rank) + 1;

  let until = standings.length;
  for (let from = until - 1; from >= held; from--) {
    const startsPlace = standings[from].rank !== standings[from - 1].rank;
    const isStop = from < PLACES_A_SCREEN ? startsPlace : from % PLACES_A_SCREEN === 0;
    if (!isStop && from > held) continue;
    // The alphabet chooses the third's opponent, so the bot that sits this out may be first or second.
    if (from === 2 && leadersMet) yield* play(`The last ${until}`, standings[from].name, leaders[0]);
    const places = standings
      .slice(from, from - (from % PLACES_A_SCREEN) + PLACES_A_SCREEN)
      .map((standing) => ({ rank: standing.rank, name: standing.name, figure: figure.cell(standing) }));
    const running = byAlphabet(standings.slice(0, from));
    yield { kind: "places", from, until, figure: figure.title, places, running };
    until = from;
  }

  if (leadersMet) yield* play(`The last ${held}`, leaders[0], leaders[1]);
  else {
    for (const bot of leaders) {
      const last = matchesBetween(matches, [bot]).at(-1);
      if (last) yield* play("The road here", ...last.names);
    }
  }
}

/** Every screen of a finished tournament's show, in order. `matches` must hold those of its first two bots. */
export function planShow(result: ShowResult, matches: readonly ShowMatch[]): Step[] {
  const { game, format, standings, pairings, bracket } = result;
  const medallists = standings.filter(({ rank }) => rank <= 3).map(({ rank, name }) => ({ rank, name }));
  const screens: Screen[] = [
    { kind: "welcome", game, format, names: byAlphabet(standings), matches: countAllMatches(pairings) },
    ...(bracket?.length ? fillBracket(inTreeOrder(bracket), matches) : countDown(result, matches)),
    { kind: "podium", format, places: medallists },
  ];
  let knownFrom = standings.length;
  return screens.map((screen) => {
    if (screen.kind === "places") knownFrom = screen.from;
    return { ...screen, knownFrom: screen.kind === "podium" ? 0 : knownFrom };
  });
}
