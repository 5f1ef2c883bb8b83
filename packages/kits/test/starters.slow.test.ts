import { createRequire } from "node:module";
import { join } from "node:path";
import { Random } from "@arena/game";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import briscola from "../../../examples/briscola";
import { testWith } from "../../../test/support/programs";
import { buildBot, kitFolder, TOOLCHAINS } from "./toolchains";

const SEED = 2 ** 52 + 81723;
const contextOf = () => ({ random: new Random(SEED), settings: {}, turnMs: 100, params: {}, log() {} });

/** What the first seat saw and played, in a match of the house bot random against the first legal action. */
function playRandom() {
  const player = briscola.bot().createPlayer(contextOf());
  const state = briscola.createState({}, 1);
  const turns = [];
  for (let turn = 0; turn < 40; turn++) {
    const [seat] = briscola.toMove(state);
    const view = briscola.createView({});
    briscola.fillView(state, seat, view);
    const action = seat === 0 ? player.play(view) : view.legalActions[0];
    if (seat === 0) turns.push({ view, action, line: `turn ${briscola.formatView(view)} turn=${turn}` });
    briscola.resolve(state, ...(seat === 0 ? [action, undefined] : [undefined, action]));
  }
  return turns;
}

const turns = playRandom();

for (const [language, { program }] of Object.entries(TOOLCHAINS)) {
  testWith(program)(`the ${language} starter makes the moves of random`, () => {
    const { answers } = buildBot(briscola, language)([`start ${SEED} 100`, ...turns.map(({ line }) => line)]);
    expect(answers).toHaveLength(21);
    expect(answers).toEqual(["ready", ...turns.map(({ action }) => briscola.formatAction(action))]);
  });
}

test.each(["starter.ts", "starter.js"])("%s makes the moves of random", (file) => {
  const folder = kitFolder(briscola, "typescript");
  const outfile = join(folder, "bot.cjs");
  const nodePaths = [join(import.meta.dirname, "../../../node_modules")];
  buildSync({ entryPoints: [join(folder, file)], bundle: true, platform: "node", nodePaths, outfile });
  const player = createRequire(outfile)(outfile).default.createPlayer(contextOf());
  expect(turns.map(({ view }) => player.play(view))).toEqual(turns.map(({ action }) => action));
});
