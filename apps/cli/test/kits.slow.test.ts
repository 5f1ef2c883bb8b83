import { boulders, toonsplat } from "@arena/bots";
import { createStarter, runMatch } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";

const test = testWith("compiler", "python");

const match = (cwd, game, bots, settings = {}) =>
  runMatch({ cwd, game, bots, settings, seed: "kits", time: "none" });

test.each([
  [
    "boulders",
    boulders,
    [
      { games: 1, practice: true },
      { games: 99, practice: true },
    ],
  ],
  [
    "toonsplat",
    toonsplat,
    [
      { size: 2, botlets: 64, ticks: 3 },
      { size: 64, botlets: 1, ticks: 300 },
    ],
  ],
])("the %s starters beat random, and play on any settings", async (_, game, oddSettings) => {
  const cwd = folderWith();
  const starters = ["bot.cpp", "bot.py"];
  for (const file of starters) createStarter({ game, file, cwd });
  // Every language's starter makes the same moves, as the runner's tests show.
  expect((await match(cwd, game, ["bot.cpp", "random"])).winner).toBe(0);
  for (const settings of oddSettings) {
    const { players } = await match(cwd, game, starters, settings);
    expect(players.map(({ fault }) => fault)).toEqual([null, null]);
  }
});

const FAULTY_CPP = `#include <csignal>
#include <stdexcept>
#include "toonsplat.h"
const double sin_number = kit::param("sin", 0, 0, 2);
void init() {}
void tick(const State& state) {
  if (state.tick < 7) return;
  printf("about to slip");
  if (sin_number == 0) std::raise(SIGSEGV);
  if (sin_number == 1) throw std::runtime_error("no plan");
  move(8, 0, 0, 0);
}
`;

const FAULTY_PYTHON = `from boulders import *
class Faulty(Bot):
    sin = param("sin", 0, 0, 3)
    def play(self, view):
        if view.game < 7:
            return 1
        print("about to slip")
        return [None, 1.5, "two"][self.sin]
run(Faulty)
`;

async function expectFaults(folder, game, bot, expected) {
  for (let sin = 0; sin < expected.length; sin += 2) {
    const sins = [sin, Math.min(sin + 1, expected.length - 1)];
    const { players } = await match(
      folder,
      game,
      sins.map((one, seat) => `seat${seat}=${bot}@sin=${one}`),
    );
    for (const [seat, { fault, log }] of players.entries()) {
      const [kind, message] = expected[sins[seat]];
      expect(fault).toEqual({ kind, turn: 7, message: expect.stringMatching(message) });
      expect(log).toEqual([{ turn: 7, text: expect.stringMatching(/^about to slip/) }]);
    }
  }
}

test("a C++ bot's forfeit has its cause and its last words", async () => {
  await expectFaults(folderWith({ "bot.cpp": FAULTY_CPP }), toonsplat, "bot.cpp", [
    ["crash", /about to slip$/],
    ["crash", /no plan/],
    ["illegal", /expected botlet to be a whole number from 0 to 7, got 8/],
  ]);
});

test("a Python bot's forfeit quotes its move, or ends with its line", async () => {
  await expectFaults(folderWith({ "bot.py": FAULTY_PYTHON }), boulders, "bot.py", [
    ["illegal", /"None"/],
    ["illegal", /1\.5/],
    ["illegal", /'two'/],
    [
      "crash",
      /IndexError: list index out of range\s+at bot\.py:8: return \[None, 1\.5, "two"\]\[self\.sin\]$/,
    ],
  ]);
});
