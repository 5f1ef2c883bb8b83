import { formatCount } from "@arena/support/text";
import type { LogEntry } from "./replay";

const CUT_NOTE = /^\[[\d,]+ characters in [\d,]+ lines were cut from the log here\]$/m;

/** The line that stands in for the middle of a long log. */
export function formatCutNote(characters: number, lines: number): string {
  return `[${formatCount(characters)} characters in ${formatCount(lines)} lines were cut from the log here]`;
}

/** The first and the last turn that may have lost lines, if the middle of a log was cut. */
export function findCutTurns(log: readonly LogEntry[]): { first: number; last: number } | null {
  const index = log.findIndex(({ text }) => CUT_NOTE.test(text));
  if (index < 0) return null;
  const { turn, text } = log[index];
  const resumesAtOnce = text.split(CUT_NOTE)[1] !== "";
  return { first: turn, last: resumesAtOnce ? turn : (log[index + 1]?.turn ?? turn) };
}
