import { plural } from "@arena/ui";
import { gameTitle } from "../../renderers";

/** A tournament in a line that says nothing of how it went. */
export function summarise(game: string, format: string, bots: number, matches: number): string {
  const kind = `${gameTitle(game)} ${format === "swiss" ? "Swiss" : format.replace("-", " ")}`;
  return [kind, plural(bots, "bot"), plural(matches, "match", "matches")].join(" · ");
}
