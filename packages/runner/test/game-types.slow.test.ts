import { resolve } from "node:path";
import { checkGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";

const GAME = `import { defineGame, z } from "@arena/game/define";
export default defineGame({
  name: "plots",
  rulesVersion: 1,
  settings: { size: { description: "the plots", default: 3 } },
  view: ({ size }) => z.object({
    phase: z.enum(["set-up", "play"]),
    plots: z.array(z.object({ owner: z.enum(["me", "them"]) })).max(size),
  }),
  action: z.discriminatedUnion("type", [
    z.object({ type: z.literal("hide"), plot: z.int() }),
    z.object({ type: z.literal("roll"), dice: z.literal([1, 2]) }),
  ]),
  start: () => ({ owners: [0, 1], stage: "play" }),
  toMove: () => [0],
  see: ({ owners, stage }, seat) => ({
    phase: owners.length > 0 ? "set-up" : "play",
    plots: owners.map((owner) => ({ owner: owner === seat ? "me" : "them" })),
  }),
  legalActions(view) {
    if (view.phase === "set-up") return view.plots.map((_, plot) => ({ type: "hide", plot }));
    return [{ type: "roll", dice: 2 }];
  },
  play() {},
  score: () => 0,
  maxTurns: 1,
});`;

async function errorsIn(source) {
  const cwd = folderWith({ "plots.ts": source });
  const { steps } = await checkGame({ game: "plots.ts", cwd, seed: "1", jobs: 1 });
  return steps.find(({ name }) => name === "types").message.split("\n");
}

test("the words in a game's views and actions need no `as const`", async () => {
  expect(await errorsIn(GAME)).toEqual(["It has no type errors."]);
});

test("a wrong word is named briefly, and one that became a string gets advice", async () => {
  const errors = await errorsIn(
    GAME.replace('type: "hide", plot }', 'type: "hid", plot }').replace(': "play",\n', ": stage,\n"),
  );
  expect(errors).toEqual([
    "It has 2 type errors:",
    expect.stringMatching(/^plots\.ts:\d+: .*'string' is not assignable.*give it its type/),
    expect.stringMatching(/^plots\.ts:20: .*"hid"/),
  ]);
  for (const error of errors) expect(error.length).toBeLessThan(400);
});

test("a game with a zod of its own is told where to take it from", async () => {
  const zod = JSON.stringify(resolve("node_modules/zod"));
  expect(
    await errorsIn(GAME.replace(", z } from", `} from "@arena/game/define"; import { z } from ${zod}; //`)),
  ).toEqual(["It has 1 type error:", 'plots.ts: take z from "@arena/game/define", and not from "zod".']);
});
