import type { SiteResult } from "../../data/tournament";
import { gameTitle } from "../../renderers";
import { plural } from "../../shell/format";
import { countMatches } from "./tally";

/** A tournament in a line that says nothing of how it went. */
export function summarise({ game, format, standings, pairings }: SiteResult): string {
  const matches = pairings.reduce((sum, pairing) => sum + countMatches(pairing), 0);
  const kind = `${gameTitle(game)} ${format === "swiss" ? "Swiss" : format.replace("-", " ")}`;
  return [kind, plural(standings.length, "bot"), plural(matches, "match", "matches")].join(" · ");
}
