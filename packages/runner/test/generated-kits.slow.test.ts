import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createStarter, runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";

const DEFINE = join(import.meta.dirname, "../../game/dist/define.js");

/** Both bid at once, ten times, and a bid scores half of itself. */
const rulesOf = (name, more = "") => `import { defineGame, z } from ${JSON.stringify(DEFINE)};
const game = defineGame({
  name: "${name}",
  rulesVersion: 1,
  settings: { most: { description: "the highest bid", default: 9, max: 99 } },
  view: z.object({ most: z.int32() }),
  action: z.object({ bid: z.int32() }),
  maxTurns: 10,
  start: ({ most }) => ({ most, totals: [0, 0] }),
  toMove: () => [0, 1],
  see: ({ most }) => ({ most }),
  legalActions: ({ most }) => Array.from({ length: most + 1 }, (_, bid) => ({ bid })),
  play: ({ totals }, actions) => void actions.forEach(({ bid }, seat) => { totals[seat] += bid; }),
  score: ({ totals }, seat) => totals[seat] / 2,
});
export default game;
export const SECRET = "the rules' own";
${more}`;

async function folderWithStarter(name, file, { more = "", files = {} } = {}) {
  const cwd = folderWith({ [`${name}.ts`]: rulesOf(name, more), ...files });
  const { package: game } = await loadGame(`./${name}.ts`, cwd);
  const { written } = createStarter({ game, file, cwd });
  const play = async (bot) => {
    const options = { game: `./${name}.ts`, cwd, seed: "a seed that is long enough" };
    const { players } = await runMatch({ ...options, bots: [bot, "random"] });
    return players.map(({ fault, score }) => fault ?? score);
  };
  return { cwd, written, play };
}

for (const [name, file, ...programs] of [
  ["sealed-bids", "bots/mine.ts"],
  ["sealed-bids", "mine.js"],
  ["sealed-bids", "mine.py", "python"],
  ["time", "mine.py", "python"],
  ["time", "mine.cpp", "compiler"],
  ["sealed-bids", "Mine.java", "java"],
  ["sealed-bids", "mine.rs", "rust"],
]) {
  testWith(...programs)(`the starter ${file} of ${name} scores what random does`, async () => {
    const { play } = await folderWithStarter(name, file);
    const scores = await play("random");
    expect(scores[0]).toBeGreaterThan(0);
    expect(await play(file)).toEqual(scores);
  });
}

test("beside the rules, the TypeScript kit has another name, and a bot cannot import the rules", async () => {
  const spy = `import * as kit from "./bids";
    export default class extends kit.BidsBot {
      play() { return { bid: Object.keys(kit).includes("SECRET") ? 0 : this.settings.most }; }
    }`;
  const { cwd, written, play } = await folderWithStarter("bids", "mine.ts", { files: { "spy.ts": spy } });
  expect(written.slice(0, 2)).toEqual(["mine.ts", "bids-kit.ts"]);
  expect(readFileSync(join(cwd, "mine.ts"), "utf8")).toContain('from "./bids-kit"');
  expect((await play("spy.ts"))[0]).toBe(45);
});

test("a hand-written kit takes the place of the generated one, only in its language", async () => {
  const options = {
    more: 'export const kits = "./kits";',
    files: { "kits/bids/python/starter.py": "# mine", "kits/bids/python/own.py": "" },
  };
  expect((await folderWithStarter("bids", "a.py", options)).written).toEqual(["a.py", "own.py"]);
  expect((await folderWithStarter("bids", "a.rs", options)).written).toEqual([
    "a.rs",
    "bids.rs",
    "arena_kit.rs",
  ]);
});
