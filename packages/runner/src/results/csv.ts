import type { MatchRecord, Standing } from "@arena/game/internal/results";

/** Without this mark, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const STARTS_FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** What a spreadsheet would turn into a number, date or truth value, and so change: "007", "12e45", "3/4". */
const GETS_CONVERTED = /^([\d\s.,:/%$-]*\d[\d\s.,:/%$-]*(e[+-]?\d+)?|true|false)$/i;
const SURVIVES_AS_NUMBER = /^(0|[1-9]\d{0,10})$/;

type Cell = string | number | null;

function formatCell(cell: Cell): string {
  if (cell === null) return "";
  if (typeof cell === "number") return String(Math.round(cell * 1e4) / 1e4);
  const text = cell.replace(/\p{Cc}/gu, " ");
  const isAtRisk = STARTS_FORMULA.test(text) || (GETS_CONVERTED.test(text) && !SURVIVES_AS_NUMBER.test(text));
  const safe = isAtRisk ? `'${text}` : text;
  return /[",;]|^\s|\s$/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The lines of a CSV file, with a column for each key. */
export function* formatRows<T>(
  rows: Iterable<T>,
  columns: Record<string, (row: T) => Cell>,
): Generator<string> {
  yield `${BYTE_ORDER_MARK}${Object.keys(columns).join()}\r\n`;
  const cells = Object.values(columns);
  for (const row of rows) yield `${cells.map((cell) => formatCell(cell(row))).join()}\r\n`;
}

/**
 * Standings as the lines of a CSV file for a spreadsheet, each with its line ending. Text that a spreadsheet would
 * run as a formula, or turn into a number, gets an apostrophe in front.
 */
export function standingsCsv(standings: Iterable<Standing>): Iterable<string> {
  return formatRows(standings, {
    rank: (bot) => bot.rank,
    name: (bot) => bot.name,
    points: (bot) => bot.points,
    wins: (bot) => bot.wins,
    draws: (bot) => bot.draws,
    losses: (bot) => bot.losses,
    forfeits: (bot) => bot.forfeits,
    margin: (bot) => bot.margin,
    elo: (bot) => Math.round(bot.rating.elo * 10) / 10,
    elo_low: (bot) => Math.round(bot.rating.low * 10) / 10,
    elo_high: (bot) => Math.round(bot.rating.high * 10) / 10,
    nash_weight: (bot) => bot.nash?.weight ?? null,
    nash_rating: (bot) => bot.nash?.rating ?? null,
    // Standings that a program saved from an earlier release have no reason.
    placed_by: (bot) => bot.reason?.figure ?? null,
    tie_break: (bot) => bot.reason?.tieBreak ?? null,
  });
}

/** Matches in the manner of {@link standingsCsv}, read one at a time. It holds nothing from the bots' logs. */
export function matchesCsv(matches: Iterable<MatchRecord>): Iterable<string> {
  return formatRows(matches, {
    stage: (match) => match.stage,
    round: (match) => match.round,
    name_0: (match) => match.names[0],
    name_1: (match) => match.names[1],
    score_0: (match) => match.scores[0],
    score_1: (match) => match.scores[1],
    winner: (match) => (match.winner === null ? null : match.names[match.winner]),
    turns: (match) => match.turns,
    fault_0: (match) => match.faults[0]?.kind ?? null,
    fault_1: (match) => match.faults[1]?.kind ?? null,
    seed: (match) => match.seed,
    replay: (match) => match.replay,
  });
}
