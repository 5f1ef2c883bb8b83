import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { bouldersRules, createMatch } from "@arena/boulders-core";
import { checkConformance, formatReplay, Match, parseReplay, stepReplay, verifyReplay } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { BotSeat, BouldersBot, beats, counterTo, Mode, playMatch, ToonSplatBot } from "../src";

const short = { settings: { games: 10, practice: true } };
const boulders = (play) =>
  class Mine extends BouldersBot {
    play = play;
  };

test.each([
  [
    "Boulders",
    bouldersRules,
    { games: 400, practice: true },
    (_, random) => random.pick([0, 1, 2, 4, 2 ** 31 - 1]),
  ],
  [
    "ToonSplat",
    toonsplatRules,
    { size: 5, botlets: 3, ticks: 40 },
    (_, random) =>
      Array.from({ length: random.int(4) }, () =>
        random.chance(0.2)
          ? { type: "cancel", botlet: random.int(3) }
          : { type: "move", botlet: random.int(3), x: random.int(5), y: random.int(5), mode: random.int(3) },
      ),
  ],
])("%s keeps the game contract", (_, game, settings, randomAction) => {
  expect(checkConformance(game, { settings, randomAction })).toEqual([]);
});

describe("playMatch", () => {
  test("plays a bot against a script that repeats", () => {
    const { players, winner } = playMatch(
      boulders(() => 2),
      [1, 1, 1, 4],
      short,
    );
    expect([players[0].score, players[1].score, winner, players[0].name]).toEqual([8, 2, 0, "Mine"]);
  });

  test("seeds this.random, even in a field, and Math.random, and then gives Math.random back", () => {
    class Dice extends BouldersBot {
      favourite = 1 + this.random.int(1000);
      play = () => this.favourite + Math.floor(Math.random() * 1000);
    }
    const before = Math.random;
    const moves = (seed) => playMatch(Dice, Dice, { ...short, seed }).players.map(({ actions }) => actions);
    expect(moves(1)).toEqual(moves(1));
    expect(moves(1)[0]).not.toEqual(moves(2)[0]);
    expect(moves(1)[0]).not.toEqual(moves(1)[1]);
    expect(Math.random).toBe(before);
  });

  test("reports a throw as a fault, with its place and the log", () => {
    const Bot = boulders(function (view) {
      this.log("game", { at: view.game });
      if (view.game === 7) throw new RangeError("too far");
      return 2;
    });
    const { winner, players } = playMatch(Bot, [1], short);
    expect([winner, players[0].score, players[0].fault.turn]).toEqual([1, 7, 7]);
    expect(players[0].fault.message).toMatch(/RangeError: too far, at .*sdk\.test\.ts.*game \{"at":7\}$/s);
  });

  test("passes parameters, and gives the default without one", () => {
    class Tuned extends BouldersBot {
      position = this.param("position", 3, 1, 9);
      play = () => this.position;
    }
    const misspelt = { ...short, params: [{}, { positoin: 5 }] };
    expect(() => playMatch(Tuned, Tuned, misspelt)).toThrow(/no parameter "positoin". Did you mean position/);
    expect(() => new BotSeat(Tuned, createMatch(), 0, { params: { position: 1e6 } })).toThrow(/goes from/);
    const { players } = playMatch(Tuned, Tuned, { ...short, params: [{ position: 5 }, {}] });
    expect(players.map(({ actions }) => actions[0])).toEqual([5, 3]);
  });

  test("gives a ToonSplat bot's opening, orders and drawings", () => {
    class Corners extends ToonSplatBot {
      init() {
        this.move(0, 9, 0, Mode.VerticalFirst);
      }
      tick(view) {
        if (view.tick !== 2) return;
        this.cancelAllOperations(0);
        this.drawLabel(view.mine[0], "here", "red");
      }
    }
    const [me] = playMatch(Corners, ["pass"], { settings: { ticks: 4 } }).players;
    expect(me).toMatchObject({
      opening: "move 0 9 0 1",
      actions: ["pass", "pass", "cancel 0", "pass"],
      score: 2 + 3 + 3 + 3,
    });
    expect(me.drawings).toEqual([{ turn: 2, shape: "label", x: 2, y: 0, text: "here", color: "red" }]);
  });

  test("refuses an instance, and bots for different games", () => {
    const Bot = boulders(() => 1);
    expect(() => playMatch(new Bot(), [1])).toThrow('without "new"');
    expect(() => playMatch(Bot, class extends ToonSplatBot {})).toThrow(
      "a bot for toonsplat cannot play boulders",
    );
  });

  test("a replay of 25,000 one-digit moves a side is under 300 kB", () => {
    const replay = playMatch(
      boulders(() => 2),
      [1, 2, 4],
      { settings: { games: 25_000 } },
    );
    expect(formatReplay(replay).length).toBeLessThan(300_000);
  });
});

test("counterTo beats every position", () => {
  for (const position of [1, 2, 3, 4, 1000, 2 ** 31 - 1])
    expect(beats(counterTo(position), position)).toBe(true);
});

test("the built SDK, cores included, bundles for a browser and plays without Node's globals", () => {
  const contents = `${readFileSync(new URL("../dist/index.js", import.meta.url), "utf8")}
    globalThis.winner = playMatch(class extends BouldersBot { play = () => 2 }, [1]).winner;`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const page = createContext({ TextEncoder });
  runInContext(outputFiles[0].text, page);
  expect(page.winner).toBe(0);
});

test("a bot's bundle, which is run again for each match, has no checks of replays or pictures", () => {
  const contents =
    'import { BouldersBot } from "@arena/bot-sdk"; export default class extends BouldersBot {}';
  const stdin = { contents, resolveDir: process.cwd() };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "cjs", write: false }).outputFiles;
  expect(text).toContain("createPlayer");
  expect(text).not.toMatch(/rulesVersion|strokeWidth/);
});

test("stepping through a replay gives each seat's view", () => {
  const replay = playMatch([1, 1, 2], [1], { game: bouldersRules, settings: { games: 3, practice: true } });
  const seen = [];
  stepReplay(bouldersRules, replay, (_, turn, view) => seen.push([turn, view(0).stake, view(1).theirLast]));
  // Two draws carry their stakes, and then 2 beats 1.
  expect(seen).toEqual([
    [0, 1, -1],
    [1, 2, 1],
    [2, 3, 1],
    [3, 1, 2],
  ]);
});

test("what is passed in place of the rules, a seed or a replay's text is named", () => {
  const replay = playMatch([1], [2], { ...short, game: bouldersRules });
  const packaged = { name: "boulders", module: "rules.cjs" };
  expect(() => new Match(packaged)).toThrow("exports as bouldersRules");
  expect(() => verifyReplay(packaged, replay)).toThrow("exports as bouldersRules");
  expect(() => verifyReplay(replay)).toThrow("expected a game's rules first, got a replay.");
  expect(() => createMatch({}, { seed: 1 })).toThrow("expected the seed as text or a number");
  expect(() => parseReplay(replay)).toThrow("expected a replay's text or bytes, got an object.");
});
