import type { Snapshot } from "@arena/runner";
import { quote } from "@arena/support/text";

/** Why these bots cannot be sent to other machines, if any cannot. */
export function whyNotPortable(bots: readonly Snapshot[]): string | undefined {
  const commands = bots.filter(({ language }) => language === "command");
  if (commands.length === 0) return undefined;
  return `a cmd: entry (${commands.map(({ main }) => quote(main)).join(", ")}) cannot travel to other machines. Give the bot as a file or a folder, or play without a queue.`;
}

/** Notices of what these bots may miss on other machines. */
export function describeLeftBehind(bots: readonly Snapshot[]): string[] {
  return [...new Set(bots.flatMap((bot) => bot.origin ?? bot.cwd ?? []))].map(
    (origin) =>
      `A script in ${origin} may read files beside it, which workers do not get. If it does, give it a folder of its own.`,
  );
}
