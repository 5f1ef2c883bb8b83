import type { Reason, TournamentResult } from "@arena/runner";
import { formatCount } from "@arena/support/text";
import { nameCell, wrap } from "./fit";
import { plain, style } from "./print";

const MAX_LINES = 20;

function formatList(
  title: string,
  bots: { place: number; name: string; reason: Reason }[],
  rest: string,
): string {
  if (bots.length === 0) return "";
  const lines = bots.slice(0, MAX_LINES).map(({ place, name, reason: { figure, tieBreak } }) => {
    return wrap(`${place}. ${nameCell(name)}: ${figure}.${tieBreak ? ` ${plain(tieBreak)}` : ""}`, "   ");
  });
  const more = bots.length - lines.length;
  return [
    style.bold(title),
    ...lines,
    ...(more > 0 ? [`${formatCount(more)} more are in ${rest}.`] : []),
  ].join("\n");
}

/** The places that the table of standings does not explain: in a knockout that is all of them. */
export function formatReasons({ standings, bracket }: TournamentResult): string {
  const bots = standings
    .filter(({ reason }) => bracket || reason.tieBreak)
    .map((bot) => ({ ...bot, place: bot.rank }));
  return formatList(bracket ? "Places" : "Tie-breaks", bots, "standings.csv");
}

export function formatSeeding({ seeding = [] }: TournamentResult): string {
  const bots = seeding.map((bot) => ({ ...bot, place: bot.seed }));
  return formatList("Seeds, from a qualifying round robin", bots, "the results site");
}
