import { statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, verifyReplay } from "@arena/game";
import { readReplay, readResults } from "@arena/runner";
import { loadGame, stoppingLoops } from "@arena/runner/internal";
import { countOf, formatCount } from "@arena/support/text";
import { gameFlag } from "../flags";
import { changedRulesAdvice, findGame, gameOfReplay } from "../games";
import { defineCommand } from "../help";
import { formatMatch, resultOf } from "../terminal/match";
import { plain, print, printJson, style } from "../terminal/print";

interface Verified {
  problems: string[];
  /** What `--json` prints besides. */
  facts: object;
  /** What to say if there is no problem. */
  proof: string;
}

async function verifyFile(path: string, game: string | undefined): Promise<Verified> {
  const replay = readReplay(path);
  const { rules } = await loadGame(gameOfReplay(replay, game));
  if (rules.name !== replay.game)
    throw new InputError(`${path} is a match of ${replay.game}, not of ${rules.name}.`);
  const proof = `its actions give its result.\n\n${formatMatch(replay, rules)}`;
  return { problems: stoppingLoops(() => verifyReplay(rules, replay)), facts: resultOf(replay), proof };
}

/** Checks every replay of a results folder against the rules, and against the result that the standings count. */
async function verifyFolder(folder: string, game: string | undefined): Promise<Verified> {
  const problems: string[] = [];
  const { result, matches } = await readResults(folder, { onNotice: (damage) => problems.push(damage) });
  const { rules } = await loadGame(gameOfReplay(result, game));
  let replays = 0;
  for (const { replay: file, seed, winner, names, scores } of matches) {
    if (file === null) continue;
    replays++;
    const replay = readReplay(join(folder, file));
    const shown = [replay.seed, replay.winner, ...replay.players.flatMap(({ name, score }) => [name, score])];
    const found = stoppingLoops(() => verifyReplay(rules, replay));
    if (!isDeepStrictEqual(shown, [seed, winner, names[0], scores[0], names[1], scores[1]]))
      found.push("it is not the match that the standings count.");
    problems.push(...found.map((problem) => `${file}: ${problem}`));
  }

  const { total } = result.matches;
  const checked = `${formatCount(replays)} of its ${countOf(total, "match", "matches")}`;
  const proof = `${checked} have a replay, and in each the actions give the stored result.`;
  return { problems, facts: { matches: total, replays }, proof };
}

async function verify(path: string, flags: { game?: string; json?: boolean }): Promise<void> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const { problems, facts, proof } = await (isFolder ? verifyFolder : verifyFile)(path, flags.game);
  const ok = problems.length === 0;
  if (!ok) process.exitCode = 1;
  if (flags.json) printJson({ ok, problems, ...facts });
  else if (ok) print(`${style.green(`${plain(path)} verifies:`)} ${proof}`);
  else {
    const advice = flags.game === undefined ? [] : changedRulesAdvice(findGame(flags.game));
    print(
      [style.red(`${plain(path)} does not verify:`), ...[...problems, ...advice].map(plain)].join("\n  "),
    );
  }
}

export const command = defineCommand("verify", {
  summary: "check that a replay's result follows from its moves",
  examples: ["match.json", "finals/results", "match.json --game ./my-game.ts"],
})
  .argument("<replay>", "a replay file, or a results folder for all of its replays")
  .addOption(gameFlag())
  .option("--json", "print the verdict as JSON")
  .action(verify);
