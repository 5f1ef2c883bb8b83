import { compareText, quote } from "@arena/support/text";
import { brokenBot } from "../languages/errors";

const MAX_NAME_LENGTH = 100;

function parseParams(text: string): Record<string, number> {
  const pairs = text.split(",").map((pair) => {
    const [name, value = "", ...rest] = pair.split("=").map((part) => part.trim());
    if (/^[A-Za-z_]\w*$/.test(name) && value !== "" && Number.isFinite(Number(value)) && rest.length === 0) {
      return [name, Number(value)] as const;
    }
    throw brokenBot(`expected a parameter as NAME=NUMBER, got ${quote(pair)}.`);
  });
  return Object.fromEntries(pairs.sort(([a], [b]) => compareText(a, b)));
}

export function formatParams(params: Record<string, number>): string {
  const pairs = Object.entries(params).map(([name, value]) => `${name}=${value}`);
  return pairs.length > 0 ? `@${pairs.join(",")}` : "";
}

/**
 * Takes `[NAME=]BOT[@param=value,...]` apart.
 *
 * @param exists - A file's own name may hold "=" or "@", so text that names a file is never taken apart.
 */
export function parseEntry(text: string, exists: (path: string) => boolean) {
  const entry: { name?: string; bot: string; params: Record<string, number> } = { bot: text, params: {} };

  const found = /^(.+)@([A-Za-z_]\w*=[^\s@/\\]*)$/s.exec(entry.bot);
  if (found && !exists(entry.bot)) [entry.bot, entry.params] = [found[1], parseParams(found[2])];

  const named = /^(?!cmd:|git:)([^=]*)=(.*)$/s.exec(entry.bot);
  if (named && !exists(entry.bot)) {
    [entry.name, entry.bot] = [named[1].trim().normalize(), named[2]];
    if (entry.name === "" || entry.name.length > MAX_NAME_LENGTH) {
      throw brokenBot(`the name before "=" must have 1 to ${MAX_NAME_LENGTH} characters.`);
    }
  }
  if (entry.bot.trim() === "") throw brokenBot("it names no bot.");
  return entry;
}
