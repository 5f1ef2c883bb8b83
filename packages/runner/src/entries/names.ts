import { basename, join, normalize, parse, relative, resolve, sep } from "node:path";
import { isFile } from "@arena/support/files";
import { compareText, quote, suggest } from "@arena/support/text";
import { badOption } from "../execute/limits";
import type { Findings, FoundBot } from "./find";
import { formatParams } from "./parse-entry";

function namesOfPath(path: string, isFolder: boolean): string[] {
  const parts = path.split(sep).filter(Boolean);
  const last = [isFolder ? basename(path) : parse(path).name, basename(path)];
  return parts.flatMap((_, depth) => last.map((end) => [...parts.slice(-1 - depth, -1), end].join("/")));
}

/** The names that a bot could go by, shortest first. */
function namesFor({ location, oldVersion }: FoundBot, cwd: string): string[] {
  if (location.kind === "house") return [location.name];
  if (location.kind === "command") {
    const files = location.words.map((word) => isFile(resolve(cwd, word)));
    const [file = "", ...args] = location.words.slice(Math.max(0, files.lastIndexOf(true)));
    return [parse(file).name, [parse(file).name, ...args].join(" "), location.line];
  }
  const isFolder = location.kind === "folder";
  if (!oldVersion) return namesOfPath(location.path, isFolder);
  const { revision, original, copy } = oldVersion;
  const label = revision.replace(/^([\da-f]{7})[\da-f]{33,}/, "$1");
  return namesOfPath(join(original, relative(copy, location.path)), isFolder).map(
    (name) => `${name}@${label}`,
  );
}

/** The bots that were found, with the names that a table has for their entries. */
export function withGivenNames(
  { bots, broken }: Findings,
  names: Readonly<Record<string, string>> = {},
): FoundBot[] {
  const byPath = new Map(Object.entries(names).map(([entry, name]) => [normalize(entry), name.normalize()]));
  const entries = [...bots, ...broken].map(({ entry }) => normalize(entry));
  const stray = [...byPath.keys()].find((entry) => !entries.includes(entry));
  if (stray !== undefined) {
    const advice = suggest(stray, entries, "entries");
    throw badOption(`there is a name for ${quote(stray)}, which is not an entry. ${advice}`);
  }
  return bots.map((bot) => ({ ...bot, givenName: bot.givenName ?? byPath.get(normalize(bot.entry)) }));
}

/**
 * Gives every bot a distinct name that does not depend on the order of entries. Bots that share a short name take
 * the shortest form that tells them apart: `a/bot` and `b/bot`, `bot.cpp` and `bot.py`, or `bot` and `bot#2`.
 */
export function withNames<Bot extends FoundBot>(
  bots: readonly Bot[],
  cwd: string,
): (Bot & { name: string })[] {
  const taken = new Set<string>();
  for (const { givenName: name } of bots) {
    if (name === undefined) continue;
    if (taken.has(name)) throw badOption(`two entries are both named ${quote(name)}.`);
    taken.add(name);
  }

  const unnamed = bots.filter((bot) => bot.givenName === undefined);
  const rows = unnamed.map((bot) => ({
    bot,
    options: namesFor(bot, cwd),
    key: JSON.stringify([bot.location, bot.params]),
  }));
  rows.sort((a, b) => compareText(a.key, b.key));
  const names = new Map<FoundBot, string>();
  for (const { bot, options } of rows) {
    const rivals = rows.filter((row) => row.options[0] === options[0]);
    const locations = new Set(rivals.map((row) => JSON.stringify(row.bot.location))).size;
    const at = (list: string[], level: number): string => list[Math.min(level, list.length - 1)];
    const levels = [...new Array(Math.max(...rivals.map((row) => row.options.length))).keys()];
    const level =
      levels.find((one) => new Set(rivals.map((row) => at(row.options, one))).size === locations) ?? 0;
    const suffix = rivals.length > locations ? formatParams(bot.params) : "";
    const name = (at(options, level) + suffix).normalize();
    let distinct = name;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${name}#${copy}`;
    taken.add(distinct);
    names.set(bot, distinct);
  }
  return bots.map((bot) => ({ ...bot, name: bot.givenName ?? (names.get(bot) as string) }));
}
