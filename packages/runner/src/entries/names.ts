import { basename, parse, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";
import { isFile } from "../system/find-program";
import { compareText } from "../system/paths";
import type { Found } from "./find";
import { formatParams } from "./parse-entry";

/** The names that a bot could go by, shortest first. */
function namesFor({ place }: Found, cwd: string): string[] {
  if (place.kind === "house") return [place.name];
  if (place.kind === "command") {
    const files = place.words.map((word) => isFile(resolve(cwd, word)));
    const [file = "", ...args] = place.words.slice(Math.max(0, files.lastIndexOf(true)));
    return [parse(file).name, [parse(file).name, ...args].join(" "), place.line];
  }
  const parts = place.path.split(sep).filter(Boolean);
  const last =
    place.kind === "file"
      ? [parse(place.path).name, basename(place.path)]
      : [basename(place.path), basename(place.path)];
  return parts.flatMap((_, depth) => last.map((end) => [...parts.slice(-1 - depth, -1), end].join("/")));
}

/**
 * Gives every bot a distinct name that does not depend on the order of entries. Bots that share a short name take
 * the shortest form that tells them apart: `a/bot` and `b/bot`, `bot.cpp` and `bot.py`, or `bot` and `bot#2`.
 */
export function assignNames(bots: readonly Found[], cwd: string): string[] {
  const taken = new Set<string>();
  for (const { name } of bots) {
    if (name === undefined) continue;
    if (taken.has(name)) throw new InputError(`two entries are both named ${quote(name)}.`);
    taken.add(name);
  }

  const unnamed = bots.filter((bot) => bot.name === undefined);
  const rows = unnamed.map((bot) => ({
    bot,
    options: namesFor(bot, cwd),
    key: JSON.stringify([bot.place, bot.params]),
  }));
  rows.sort((a, b) => compareText(a.key, b.key));
  const names = new Map<Found, string>();
  for (const { bot, options } of rows) {
    const rivals = rows.filter((row) => row.options[0] === options[0]);
    const places = new Set(rivals.map((row) => JSON.stringify(row.bot.place))).size;
    const at = (list: string[], level: number): string => list[Math.min(level, list.length - 1)];
    const levels = Array.from(
      { length: Math.max(...rivals.map((row) => row.options.length)) },
      (_, level) => level,
    );
    const level =
      levels.find((one) => new Set(rivals.map((row) => at(row.options, one))).size === places) ?? 0;
    const name = (at(options, level) + (rivals.length > places ? formatParams(bot.params) : "")).normalize();
    let distinct = name;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${name}#${copy}`;
    taken.add(distinct);
    names.set(bot, distinct);
  }
  return bots.map((bot) => bot.name ?? (names.get(bot) as string));
}
