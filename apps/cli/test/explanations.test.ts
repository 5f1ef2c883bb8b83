import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { adviseUsersOf } from "../src/advice";
import { describeFault } from "../src/terminal/match";
import { run } from "./tournament-command";

const painter = (lastX) => `import { ToonSplatBot } from "@arena/bot-sdk";
export default class extends ToonSplatBot {
  init() {
    for (let step = 0; step < 20; step++) this.move(0, 1, 1);
    this.move(7, ${lastX}, 3);
  }
}`;

test("rerun shows the part of two long answers that differs", async () => {
  const cwd = folderWith({ "a.js": painter(4), "b.js": painter(5) });
  await run(cwd, "match toonsplat a.js random --replay r.json".split(" "));
  const { stdout } = await run(cwd, "rerun r.json b.js --seat 0".split(" "));
  expect(stdout).toMatch(/recorded: "….*move 7 4 3 0"\n +now: +"….*move 7 5 3 0"/);
});

test("a bot that passed its memory limit is told what to do", () => {
  const fault = { kind: "crash", turn: 0, message: "it used more than its 512 MB of memory." };
  adviseUsersOf("match");
  expect(describeFault("big", fault, "game")).toContain("raise the limit with --memory");
  adviseUsersOf("verify");
  expect(describeFault("big", fault, "game")).not.toContain("--memory");
});

test("a match of one game is not said to have 1 games", async () => {
  const { stdout } = await run(
    folderWith(),
    "match boulders random random --set games=1,practice".split(" "),
  );
  expect(stdout).toContain("boulders, 1 game, ");
});
