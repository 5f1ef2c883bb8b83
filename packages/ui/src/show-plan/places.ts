import type { Standing, TournamentResult } from "@arena/game/internal/results";
import { compareText } from "@arena/support/text";
import { plural } from "../basics/format";
import { PLACES_A_SCREEN, type Place, type Screen } from "./screens";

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
