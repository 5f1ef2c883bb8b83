// The program that hosts a JavaScript bot answers with such a line in place of a move, so that a fault has the
// same message as when the bot runs inside a pool process.
import type { BotFailure } from "@arena/game/internal";

export function formatFaultLine({ kind, message }: BotFailure): string {
  return `!${kind} ${message}`;
}

/** Starts a line with an action as JSON, for one that the rules allow but fail to format. */
export const UNFORMATTED = "!action ";

export function parseFaultLine(line: string): BotFailure | undefined {
  const [, kind, message] = /^!(crash|illegal) (.*)$/s.exec(line) ?? [];
  return kind ? { kind: kind as BotFailure["kind"], message } : undefined;
}
