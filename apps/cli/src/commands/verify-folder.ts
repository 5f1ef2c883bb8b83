import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { verifyReplay } from "@arena/game";
import { readReplay, readResults } from "@arena/runner";
import { inspectGame } from "@arena/runner/internal";
import { countOf, formatCount } from "@arena/support/text";
import { gameOfReplay } from "../games";
import { plain, print, printJson, style } from "../terminal/print";

/** Checks every replay of a results folder against the rules, and against the result that the standings count. */
export async function verifyFolder(folder: string, flags: { game?: string; json?: boolean }): Promise<void> {
  const problems: string[] = [];
  const { result, matches } = await readResults(folder, { onNotice: (damage) => problems.push(damage) });
  const { rules } = await inspectGame(gameOfReplay(result, flags.game));
  let replays = 0;
  for (const { replay: file, seed, winner, names, scores } of matches) {
    if (file === null) continue;
    replays++;
    const replay = readReplay(join(folder, file));
    const shown = [replay.seed, replay.winner, ...replay.players.flatMap(({ name, score }) => [name, score])];
    const found = verifyReplay(rules, replay);
    if (!isDeepStrictEqual(shown, [seed, winner, names[0], scores[0], names[1], scores[1]]))
      found.push("it is not the match that the standings count.");
    problems.push(...found.map((problem) => `${file}: ${problem}`));
  }

  const ok = problems.length === 0;
  if (!ok) process.exitCode = 1;
  const { total } = result.matches;
  if (flags.json) return printJson({ ok, problems, matches: total, replays });
  if (!ok)
    return print([style.red(`${plain(folder)} does not verify:`), ...problems.map(plain)].join("\n  "));
  const checked = `${formatCount(replays)} of its ${countOf(total, "match", "matches")}`;
  print(
    `${style.green(`${plain(folder)} verifies:`)} ${checked} have a replay, and in each the actions give the stored result.`,
  );
}
