// A warning is a line of a bot's log that the SDK writes, and that commands show without being asked for the log.
import type { LogEntry } from "../replay/replay";

/** @param sentence - It is about the bot, and starts with "it" or "its". */
export function formatWarning(sentence: string): string {
  return `Arena warns: ${sentence}`;
}

/** The first few distinct warnings in a log. */
export function warningsIn(log: readonly LogEntry[]): string[] {
  const found = log.flatMap(({ text }) => [...text.matchAll(/Arena warns: (.*)/g)]);
  return [...new Set(found.map(([, sentence]) => sentence))].slice(0, 4);
}
