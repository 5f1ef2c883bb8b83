import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { verifyReplay } from "@arena/game";
import { generateKit } from "@arena/kits";
import { readReplay, runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect } from "vitest";
import { findProgram, testWith } from "../../../test/support/programs";
import { environmentFor, python } from "./environment";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const example = (name) => pathOf(`../../../examples/${name}.ts`);

for (const [name, game, ...suites] of [
  ["four in a row", example("four-in-a-row")],
  ["light cycles", example("light-cycles")],
  ["briscola", example("briscola")],
  ["a game of every shape", pathOf("medley.ts"), "medley_game"],
]) {
  testWith("gymnasium", "python")(`${name} passes the tests in python/, and its replays verify`, async () => {
    const cwd = await environmentFor(game);
    const { stderr } = await python(cwd, "-m", "unittest", "any_game", ...suites);
    expect(stderr).toMatch(/^Ran [1-9].*\n\nOK/m);
    const { rules } = await loadGame(game);
    const replays = readdirSync(join(cwd, "replays")).map((file) => readReplay(join(cwd, "replays", file)));
    expect(replays.length).toBeGreaterThanOrEqual(4);
    expect(replays.flatMap((replay) => verifyReplay(rules, replay))).toEqual([]);
  });
}

testWith("gymnasium", "python")(
  "the example trains a bot that wins, and a game with no score shows none",
  async () => {
    const game = example("four-in-a-row");
    const cwd = await environmentFor(game);
    await python(cwd, "train.py", "--updates", "3");
    const replay = await runMatch({ game, bots: ["random", "trained"], seed: "learning", cwd });
    expect([replay.winner, replay.players[1].fault]).toEqual([1, null]);

    const script = `
import arena_env
print(list(arena_env.make("four-in-a-row").reset()[1]))
arena_env.make("four-in-a-row", reward="lead")`;
    await expect(python(cwd, "-c", script)).rejects.toMatchObject({
      stdout: "['action_mask']\n",
      stderr: expect.stringContaining("four-in-a-row has no score"),
    });
  },
);

testWith("mypy")("the example's bot passes mypy on the game's kit", async () => {
  const game = example("briscola");
  const cwd = await environmentFor(game);
  const { name, title, kitSource } = (await loadGame(game)).package;
  for (const [file, text] of generateKit({ name, title, ...kitSource }, "python"))
    writeFileSync(join(cwd, file), text);
  copyFileSync(join(cwd, "arena_env/arena_spaces.py"), join(cwd, "arena_spaces.py"));
  expect(execFileSync(findProgram("mypy"), ["--strict", "player.py"], { cwd, encoding: "utf8" })).toContain(
    "Success",
  );
});
