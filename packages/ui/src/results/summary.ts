import { plural } from "../basics/format";

/** A tournament in a line that says nothing of how it went. */
export function summarise(gameTitle: string, format: string, bots: number, matches: number): string {
  const kind = `${gameTitle} ${format === "swiss" ? "Swiss" : format.replace("-", " ")}`;
  return [kind, plural(bots, "bot"), plural(matches, "match", "matches")].join(" · ");
}
