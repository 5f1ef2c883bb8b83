// What a finished tournament prints.

import { join } from "node:path";
import { formatTimeControl } from "@arena/game";
import type { Standing, Tie, TournamentResult } from "@arena/runner";
import { countOf, formatCount } from "@arena/support/text";
import { formatTable, nameCell, paragraphs, wrap } from "./layout";
import { formatForfeits } from "./match";
import { plain, style } from "./print";
import { formatCrossTable, formatStandings } from "./standings";

const FORMAT_NAMES = {
  custom: "tournament",
  "round-robin": "round robin",
  gauntlet: "gauntlet",
  swiss: "Swiss",
  knockout: "knockout",
};

/** Two lines that say what was played, with all that it takes to play it again. */
function formatHeading(result: TournamentResult): string {
  const { game, title = game, format, standings, rounds, matches, settings, time, seed } = result;
  const size = [
    countOf(standings.length, "bot"),
    countOf(rounds, "round"),
    countOf(matches.total, "match", "matches"),
  ];
  const stored =
    matches.reused > 0
      ? ` (${formatCount(matches.played)} played, ${formatCount(matches.reused)} reused)`
      : "";
  const conditions = Object.entries(settings)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => `${name}=${value}`);
  return [
    `${style.bold(`${plain(title)} ${FORMAT_NAMES[format]}`)}: ${size.join(", ")}${stored}`,
    style.dim(plain([...conditions, `time ${formatTimeControl(time)}`, `seed ${seed}`].join(", "))),
  ].join("\n");
}

const MAX_LINES = 20;

type Placed = Pick<Standing, "name" | "reason"> & { place: number };

function formatList(title: string, bots: Placed[], rest: string): string {
  if (bots.length === 0) return "";
  const lines = bots.slice(0, MAX_LINES).map(({ place, name, reason: { figure, tieBreak } }) => {
    return wrap(`${place}. ${nameCell(name)}: ${figure}.${tieBreak ? ` ${plain(tieBreak)}` : ""}`, "   ");
  });
  const more = bots.length - lines.length;
  if (more > 0) lines.push(`${formatCount(more)} more are in ${rest}.`);
  return [style.bold(title), ...lines].join("\n");
}

/** The places that the table of standings does not explain: in a knockout that is all of them. */
function formatReasons({ standings, bracket }: TournamentResult): string {
  const bots = standings
    .filter(({ reason }) => bracket || reason.tieBreak)
    .map((bot) => ({ ...bot, place: bot.rank }));
  return formatList(bracket ? "Places" : "Tie-breaks", bots, "standings.csv");
}

function formatSeeding({ seeding = [] }: TournamentResult): string {
  const bots = seeding.map((bot) => ({ ...bot, place: bot.seed }));
  return formatList("Seeds, from a qualifying round robin", bots, "the results site");
}

const STAGE_NAMES: Record<number, string> = { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" };

function describeTie({ names, seeds, points, winner }: Tie): string[] {
  const [first, second] = names.map((name, side) => {
    if (name === null) return style.dim("bye");
    return `${name === winner ? style.bold(nameCell(name)) : nameCell(name)} ${style.dim(`(${seeds[side]})`)}`;
  });
  if (names[1] === null) return [first, "", second, ""];
  const note = points[0] === points[1] ? style.dim(`${nameCell(winner)} won on seeding`) : "";
  return [first, points.join(" - "), second, note];
}

/** A knockout's meetings, stage by stage, with each bot's place in qualifying in brackets. */
function formatBracket(bracket: readonly Tie[][]): string {
  const rows = bracket.flatMap((ties) =>
    ties.map((tie, index) => [
      index > 0 ? "" : (STAGE_NAMES[ties.length] ?? `Last ${2 * ties.length}`),
      ...describeTie(tie),
    ]),
  );
  const header = ["Stage", "Bot (seed)", "Points", "Bot (seed)", ""];
  return formatTable([header, ...rows], ["left", "left", "right", "left", "left"]);
}

export function formatTournament(result: TournamentResult, folder: string, turnName?: string): string {
  const doubtful = result.passedOver.filter(({ mayBeEntry }) => mayBeEntry).map(({ entry }) => plain(entry));
  const skipped = result.skipped.map(({ entry }) => plain(entry));
  const notes = [
    ...result.notes.map(plain),
    ...(skipped.length > 0 ? [`Left out as broken: ${skipped.join(", ")}.`] : []),
    ...(doubtful.length > 0 ? [`Passed over, though they may be entries: ${doubtful.join(", ")}.`] : []),
  ];
  return paragraphs(
    formatHeading(result),
    formatStandings(result),
    formatReasons(result),
    formatSeeding(result),
    result.bracket ? formatBracket(result.bracket) : result.format !== "gauntlet" && formatCrossTable(result),
    formatForfeits(result.forfeits, turnName, folder),
    notes.map((note) => wrap(`- ${note}`, "  ")).join("\n"),
    `Results: ${style.bold(plain(join(folder, "index.html")))}, with standings.csv and matches.csv`,
  );
}
