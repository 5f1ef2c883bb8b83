import type { MatchRecord, Standing } from "@arena/game/internal/results";
import { formatRows } from "@arena/support/csv";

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

/**
 * Matches in the manner of {@link standingsCsv}, read one at a time. It holds nothing from the bots' logs.
 *
 * @param scoreless - The result's field of that name. True leaves the scores' cells empty.
 */
export function matchesCsv(matches: Iterable<MatchRecord>, scoreless = false): Iterable<string> {
  return formatRows(matches, {
    stage: (match) => match.stage,
    round: (match) => match.round,
    name_0: (match) => match.names[0],
    name_1: (match) => match.names[1],
    score_0: (match) => (scoreless ? null : match.scores[0]),
    score_1: (match) => (scoreless ? null : match.scores[1]),
    winner: (match) => (match.winner === null ? null : match.names[match.winner]),
    turns: (match) => match.turns,
    fault_0: (match) => match.faults[0]?.kind ?? null,
    fault_1: (match) => match.faults[1]?.kind ?? null,
    seed: (match) => match.seed,
    replay: (match) => match.replay,
  });
}
