import { boulders, toonsplat } from "@arena/bots";
import { createStarter, runMatch } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";

const FILES = ["mine.ts", "mine.cpp", "mine.py", "Mine.java", "mine.rs"];
const test = testWith("bubblewrap", "compiler", "python", "java", "rust");

// The other four languages' starters share a strategy, with random numbers and a parameter. This is it in TypeScript.
const TYPESCRIPT = {
  boulders: `import { BouldersBot } from "@arena/bot-sdk";
    export default class extends BouldersBot {
      init() { this.blastAt = this.param("blast_at", 5, 1, 10); }
      play(view) { return view.stake >= this.blastAt && view.mySticks > 0 ? 0 : this.random.pick([1, 2, 4]); }
    }`,
  toonsplat: `import { neighbours, ToonSplatBot } from "@arena/bot-sdk";
    export default class extends ToonSplatBot {
      init({ size, botlets }) {
        for (let botlet = 0; botlet < botlets; botlet++) {
          const lane = Math.floor((botlet * size) / botlets);
          if (botlet % 2 === 0) this.move(botlet, size - 1, lane, 1);
          else this.move(botlet, lane, size - 1, 0);
        }
      }
      tick({ mine, queues, board, size }) {
        for (const [botlet, here] of mine.entries()) {
          if (queues[botlet].length > 0) continue;
          const around = neighbours(here, size);
          const wanted = around.filter(({ x, y }) => board[y * size + x] !== 1);
          const { x, y } = this.random.pick(wanted.length > 0 ? wanted : around);
          this.move(botlet, x, y, 0);
        }
      }
    }`,
};

test.each([
  ["boulders", boulders, "@blast_at=2", { games: 100, practice: true }],
  ["toonsplat", toonsplat, "", { ticks: 30 }],
])(
  "one strategy in all five languages plays the same %s match in the sandbox",
  async (_, game, params, settings) => {
    const cwd = folderWith({ "mine.ts": TYPESCRIPT[game.name] });
    const courses = await Promise.all(
      FILES.map(async (file) => {
        if (file !== "mine.ts") createStarter({ game, file, cwd });
        const options = { game, cwd, settings, seed: "a seed that is long enough", isolation: "sandbox" };
        const { players } = await runMatch({ ...options, bots: [`mine=${file}${params}`, "random"] });
        return players.map(({ fault, score, opening, actions }) => ({ fault, score, opening, actions }));
      }),
    );
    const [{ fault, actions }] = courses[0];
    expect([fault, new Set(actions).size > 3]).toEqual([null, true]);
    for (const [index, file] of FILES.entries()) expect(courses[index], file).toEqual(courses[0]);
  },
);
