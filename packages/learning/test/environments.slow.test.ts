import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { verifyReplay } from "@arena/game";
import { readReplay, runMatch } from "@arena/runner";
import { toonsplatRules } from "@arena/toonsplat-core";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { pythonBot } from "../../runner/test/wasm-bots";
import { environmentFor, python, TESTS } from "./environment";

testWith("gymnasium", "python")("the tests in python/ pass", async () => {
  const { stderr } = await python(
    await environmentFor("toonsplat"),
    "-m",
    "unittest",
    "discover",
    "-s",
    TESTS,
  );
  expect(stderr).toMatch(/^Ran [1-9].*\n\nOK/m);
});

testWith("gymnasium")(
  "replays verify, and a seed gives the match that the runner plays from it",
  async () => {
    const cwd = await environmentFor("boulders");
    const script = `
import arena_env, numpy
settings = {"games": 200, "practice": True}
with arena_env.make_vector("boulders", 2, "random", seed=41, settings=settings) as envs:
    envs.reset()
    for _ in range(205): envs.step(numpy.array([2, 1]))
    envs.save_replay("new folder/é.json", 1)
with arena_env.make_vector("toonsplat", 2, None, seed=1) as envs:
    envs.reset()
    for _ in range(100): info = envs.step(envs.action_space.sample())[4]
    envs.save_replay("self.json", 1)
    print(info["my_score"][2:].tolist())`;
    const { stdout } = await python(cwd, "-c", script);

    const selfPlay = readReplay(join(cwd, "self.json"));
    expect(verifyReplay(toonsplatRules, selfPlay)).toEqual([]);
    expect(selfPlay.players.map(({ score }) => score)).toEqual(JSON.parse(stdout));

    const saved = readReplay(join(cwd, "new folder/é.json"));
    expect(verifyReplay(bouldersRules, saved)).toEqual([]);
    const played = await runMatch({
      game: boulders,
      bots: ["constant", "random"],
      seed: "42",
      settings: saved.settings,
    });
    expect(saved.players.map(({ actions }) => actions)).toEqual(played.players.map(({ actions }) => actions));
  },
);

testWith("gymnasium")("an opponent can be confined as WebAssembly", async () => {
  const cwd = await environmentFor("boulders");
  writeFileSync(
    join(cwd, "where.py"),
    pythonBot('return 1 if sys.platform == "emscripten" else 4', "import sys")["bot.py"],
  );
  const script = `
import arena_env
with arena_env.make("boulders", "where.py", isolation="wasm", settings={"games": 20, "practice": True}) as env:
    env.reset()
    for _ in range(20): info = env.step(0)[4]
    env.save_replay("confined.json")`;
  await python(cwd, "-c", script);
  expect(readReplay(join(cwd, "confined.json")).players[1]).toMatchObject({
    fault: null,
    actions: Array(20).fill(1),
  });
});

testWith(
  "gymnasium",
  "python",
  "bubblewrap",
)("ToonSplat's example trains a bot that beats random in the sandbox", async () => {
  const cwd = await environmentFor("toonsplat");
  await python(cwd, "train.py", "--updates", "6");
  const options = {
    game: toonsplat,
    bots: ["trained", "random"],
    isolation: "sandbox",
    seed: "learning",
    cwd,
  };
  expect(await runMatch(options)).toMatchObject({ winner: 0, turns: 100 });
});

testWith("gymnasium", "python")("Boulders' example saves a bot that plays", async () => {
  const cwd = await environmentFor("boulders");
  await python(cwd, "train.py", "--updates", "1");
  const settings = { games: 200, practice: true };
  const replay = await runMatch({ game: boulders, bots: ["trained", "random"], settings, cwd });
  expect([replay.turns, replay.players[0].fault]).toEqual([200, null]);
  // One update is enough to learn that dynamite with no stick left loses.
  const [withNoSticks] = JSON.parse(readFileSync(join(cwd, "trained/weights.json"), "utf8"));
  expect(withNoSticks[0]).toBeLessThan(0);
});
