import { formatTimeControl } from "@arena/game";
import type { SiteResult } from "../data/tournament";

/** A word that a POSIX shell passes on as it is. */
function shellWord(word: string): string {
  return /^[\p{L}\p{N}_+=.,/:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that plays one match of a tournament again. */
export function matchCommand(
  { game, settings, time }: Pick<SiteResult, "game" | "settings" | "time">,
  names: string[],
  seed: string,
): string {
  // To the command, a name like these would be an option, or a program to run.
  const bots = names.map((name) => (/^-|^cmd:|=/.test(name) ? `./${name.replaceAll("=", "_")}` : name));
  const sets = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const words = ["arena", "match", game, ...bots, "--seed", seed, ...sets, "--time", formatTimeControl(time)];
  return [...words, "--replay", "match.json"].map(shellWord).join(" ");
}
