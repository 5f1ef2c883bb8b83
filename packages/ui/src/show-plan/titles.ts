import { roundName } from "../tournament/rounds";
import type { Screen } from "./screens";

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
