import { countAllMatches, describeFormat } from "../tournament";
import { countdownSteps, leadersMeeting } from "./countdown-steps";
import type { ShowMatch } from "./duel";
import { knockoutSteps } from "./knockout-steps";
import { byAlphabet, placeOf, type Screen, type ShowResult, type Step } from "./screens";

/** Every screen of a finished tournament's show, in order. `matches` must hold those of its first two bots. */
export function planShow(result: ShowResult, matches: readonly ShowMatch[]): Step[] {
  const { game, format, rounds, standings, pairings, bracket } = result;
  const meeting = leadersMeeting(result);
  const screens: Screen[] = [
    { kind: "welcome", game, format, names: byAlphabet(standings), matches: countAllMatches(pairings) },
    { kind: "rules", rules: describeFormat(format, rounds) },
    ...(bracket?.length ? knockoutSteps : countdownSteps)(result, matches),
    {
      kind: "podium",
      format,
      places: standings.filter(({ rank }) => rank <= 3).map(placeOf),
      ...(meeting && { meeting }),
    },
  ];
  let knownFrom = standings.length;
  return screens.map((screen) => {
    if (screen.kind === "places") knownFrom = screen.from;
    return { ...screen, knownFrom: screen.kind === "podium" ? 0 : knownFrom };
  });
}
