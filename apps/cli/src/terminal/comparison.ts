import type { CompareProgress, CompareResult } from "@arena/runner";
import { formatCount } from "@arena/support/text";
import { formatTable, nameCell, paragraphs, signed, wrap } from "./layout";
import { formatForfeits } from "./match";
import { plain, style } from "./print";

const GAUGE_WIDTH = 15;

/** The evidence as a marker that drifts toward one of the two verdicts. */
export function describeEvidence({ played, gain, llr, bounds: [lower, upper] }: CompareProgress): string {
  const along = Math.max(0, Math.min(1, (llr - lower) / (upper - lower)));
  const before = Math.round(along * (GAUGE_WIDTH - 1));
  const gauge = `${"─".repeat(before)}█${"─".repeat(GAUGE_WIDTH - 1 - before)}`;
  return `not stronger ${gauge} stronger   ${formatCount(played)} matches, ${signed(gain.elo)} Elo`;
}

/** @param limitFlag - The command's flag for the most matches. */
export function formatComparison(result: CompareResult, limitFlag: string, turnName?: string): string {
  const { names, against, wins, draws, losses, gain, llr, bounds, verdict } = result;
  const tallies = [result, result.old ?? { wins: losses, draws, losses: wins }];
  const rows = tallies.map((tally, index) => [
    nameCell(names[index]),
    ...[tally.wins, tally.draws, tally.losses].map(formatCount),
  ]);
  const title =
    against.length === 0
      ? "Head to head"
      : `Against ${against.length === 1 ? nameCell(against[0]) : `${against.length} bots`}`;
  const [lower, upper] = bounds.map((bound) => bound.toFixed(2));
  const figures =
    `Gain: ${signed(gain.elo)} Elo (95% interval ${signed(gain.low)} to ${signed(gain.high)})\n` +
    style.dim(
      `Evidence: ${llr.toFixed(2)} (${lower} is not stronger, ${upper} is stronger)\nSeed: ${plain(result.seed)}`,
    );
  const emphasise = verdict === "stronger" ? style.green : style.bold;
  return paragraphs(
    formatTable([[title, "Won", "Drawn", "Lost"], ...rows], ["left", "right", "right", "right"]),
    figures,
    formatForfeits(result.forfeits, turnName),
    emphasise(wrap(plain(result.conclusion))),
    result.stop === "limit" && `To play more, raise ${limitFlag}.`,
    result.stop === "repeats" && "For example, add: --against random",
  );
}
