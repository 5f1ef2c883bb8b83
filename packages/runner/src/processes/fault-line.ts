// The program that hosts a JavaScript bot answers with such a line in place of a move, so that a fault has the
// same message as when the bot runs inside a pool process.
import type { Offence } from "@arena/game/internal";

export function formatFaultLine({ kind, message }: Offence): string {
  return `!${kind} ${message}`;
}

export function parseFaultLine(line: string): Offence | undefined {
  const [, kind, message] = /^!(crash|illegal) (.*)$/s.exec(line) ?? [];
  return kind ? { kind: kind as Offence["kind"], message } : undefined;
}
