// The program that hosts a JavaScript bot answers with such a line in place of a move, so that a fault has the
// same message as when the bot runs inside a pool process.
import type { Offence } from "@arena/game/internal";

export function formatFaultLine({ kind, message }: Offence): string {
  return `!${kind} ${message}`;
}

/** Starts a line with an action as JSON, for one that the rules allow but fail to format. */
export const UNFORMATTED = "!action ";

export function parseFaultLine(line: string): Offence | undefined {
  const [, kind, message] = /^!(crash|illegal) (.*)$/s.exec(line) ?? [];
  return kind ? { kind: kind as Offence["kind"], message } : undefined;
}
