import { resolve } from "node:path";
import { createStarter, runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect } from "vitest";
import { folderWith } from "./support/folders";
import { testWith } from "./support/programs";

const STARTERS = ["bot.ts", "bot.py", "bot.cpp", "MyBot.java", "bot.rs"];
const test = testWith("bubblewrap", "python", "compiler", "java", "rust");

for (const name of ["four-in-a-row", "light-cycles", "briscola"]) {
  test(`the five starters of ${name} play the match that random does, in the sandbox`, async () => {
    const game = resolve(`examples/${name}.ts`);
    const cwd = folderWith();
    const movesOf = async (bot) => {
      const options = { game, cwd, seed: "3", isolation: "sandbox", time: "60+1" } as const;
      const { players } = await runMatch({ ...options, bots: ["first=random", `second=${bot}`] });
      return players.map(({ actions, fault }) => ({ actions, fault }));
    };
    const expected = await movesOf("random");
    expect(expected[1].actions.length).toBeGreaterThan(5);
    expect(expected.map(({ fault }) => fault)).toEqual([null, null]);
    const loaded = await loadGame(game);
    for (const file of STARTERS) {
      createStarter({ game: loaded.package, file, cwd });
      expect(await movesOf(file), file).toEqual(expected);
    }
  });
}
