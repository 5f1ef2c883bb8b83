import { formatTimeControl } from "@arena/game";
import type { SiteResult } from "../../data/tournament";

/** A word that a POSIX shell passes on as it is. */
function shellWord(word: string): string {
  return /^[\p{L}\p{N}_+=.,/:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** An entry that fails until its file is filled in. A bare name could run a house bot that has the same one. */
function placeholder(name: string): string {
  // To the command, these would start an option or a program to run, or end the name.
  const label = name.replace(/^-|(?<=^cmd):|=/g, "_");
  return `${label}=FILE_OF_${name.replace(/[^\p{L}\p{N}]+/gu, "_")}`;
}

/** The command that plays one match of a tournament again. */
export function matchCommand(
  { game, settings, time }: Pick<SiteResult, "game" | "settings" | "time">,
  names: string[],
  seed: string,
): string {
  const bots = names.map(placeholder);
  const sets = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const words = ["arena", "match", game, ...bots, "--seed", seed, ...sets, "--time", formatTimeControl(time)];
  return [...words, "--replay", "match.json"].map(shellWord).join(" ");
}
