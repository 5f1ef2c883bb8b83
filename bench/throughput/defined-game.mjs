// Plays a game from `defineGame` between two random bots, through `playMatch` and in a bare loop over the game's own
// functions, and prints the nanoseconds of processor time that a turn takes in each.
// Usage: node defined-game.mjs GAME_FILE SCRATCH_FOLDER [SETTINGS_AS_JSON]
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playMatch } from "@arena/bot-sdk";
import { Random, resolveSettings } from "@arena/game";
import { build } from "esbuild";

const [file, scratch, given = "{}"] = process.argv.slice(2);
const SLICE_MS = 100;
const SLICES = 15;

/** Loads the game as it is, and also keeps what it passed to `defineGame`. */
async function load() {
  const real = JSON.stringify(import.meta.resolve("@arena/game/define"));
  const contents = `import { defineGame as real } from ${real}; export { z } from ${real};
    export const defineGame = (definition) => ({ game: real(definition), definition });`;
  const keepDefinition = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^@arena\/game\/define$/ }, ({ path }) => ({ path, namespace: "kept" }));
    onLoad({ filter: /./, namespace: "kept" }, () => ({ contents }));
  };
  const outfile = join(scratch, "defined-game.mjs");
  const plugins = [{ name: "keep-definition", setup: keepDefinition }];
  await build({ entryPoints: [file], outfile, bundle: true, format: "esm", external: ["file:*"], plugins });
  return (await import(pathToFileURL(outfile))).default;
}

const { game, definition } = await load();
const settings = resolveSettings(game, JSON.parse(given));
const bot = game.bot();

function bareMatch(seed) {
  const random = new Random(seed);
  const state = definition.start(settings, random);
  let turns = 0;
  for (let seats = definition.toMove(state); seats.length > 0; seats = definition.toMove(state)) {
    const actions = [undefined, undefined];
    for (const seat of seats)
      actions[seat] = random.pick(definition.legalActions(definition.see(state, seat)));
    definition.play(state, actions, random);
    turns++;
  }
  (definition.winner ?? definition.score)(state, 0);
  return turns;
}

function wholeMatch(seed) {
  const { turns, players } = playMatch(bot, bot, { game, settings, seed });
  if (players.some(({ fault }) => fault)) throw new Error("a bot forfeited, so the timing means nothing");
  return turns;
}

let seed = 0;
function turnNs(play) {
  const [before, endMs] = [process.cpuUsage(), performance.now() + SLICE_MS];
  let turns = 0;
  while (performance.now() < endMs) for (let match = 0; match < 20; match++) turns += play(seed++);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) * 1000) / turns;
}

const slices = Array.from({ length: SLICES }, () => [wholeMatch, bareMatch].map(turnNs));
console.log(...[0, 1].map((column) => slices.map((row) => row[column]).sort((a, b) => a - b)[SLICES >> 1]));
