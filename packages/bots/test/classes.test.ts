import { BotSeat, BouldersBot, playMatch, ToonSplatBot } from "@arena/bot-sdk";
import { boulders, bouldersBots, toonsplat, toonsplatBots } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { Match, verifyReplay } from "@arena/game";
import { runMatch } from "@arena/runner";
import { toonsplatRules } from "@arena/toonsplat-core";
import { describe, expect, test } from "vitest";

function playOut(match, bots) {
  const seats = bots.map((bot, seat) => new BotSeat(bot, match, seat));
  while (!match.result) {
    const [first, second] = seats.map((seat) => seat.act());
    if (!match.result) match.play(first, second);
  }
  return match.toReplay(seats);
}

const course = (replay) => replay.players.map(({ opening, actions, score }) => ({ opening, actions, score }));
const SHORT = { games: 150, practice: true };

describe.each([
  ["Boulders", bouldersRules, boulders, bouldersBots, SHORT],
  ["ToonSplat", toonsplatRules, toonsplat, toonsplatBots, { ticks: 12, size: 6, botlets: 3 }],
])("%s", (_, rules, game, classes, settings) => {
  test("every house bot has a class, in the same order", () => {
    expect(Object.keys(classes)).toEqual(Object.keys(game.houseBots));
  });

  test.each(Object.keys(classes))("%s, stepped beside a match, plays as under playMatch", (name) => {
    const bots = [classes[name], classes.random];
    expect(playOut(new Match(rules, settings, "s"), bots)).toEqual(
      playMatch(...bots, { settings, seed: "s" }),
    );
  });

  test("stepped classes play the match that the runner plays from their files", async () => {
    const played = await runMatch({ game, bots: ["random", "champion"], settings, seed: "7" });
    const stepped = playOut(new Match(rules, settings, "7"), [classes.random, classes.champion]);
    expect(course(stepped)).toEqual(course(played));
  });

  test.each([0, 1, 9])("bots that join a replay's match at turn %i finish it the same way", (turn) => {
    const bots = [classes.champion, classes.random];
    const replay = playMatch(...bots, { settings, seed: "again" });
    const match = Match.fromReplay(rules, replay, turn);
    expect(match.turn).toBe(turn);
    expect(playOut(match, bots)).toEqual(replay);
  });
});

describe("a seat", () => {
  class Noisy extends BouldersBot {
    top = this.param("top", 4, 1, 9);
    play(view) {
      this.log("game", view.game);
      return 1 + Math.floor(Math.random() * this.top);
    }
  }
  class Throws extends BouldersBot {
    play(view) {
      this.log("still here");
      if (view.game === 3) throw new Error("oops");
      return 1;
    }
  }
  class Illegal extends BouldersBot {
    play = (view) => (view.game === 3 ? -5 : 1);
  }
  class Unready extends BouldersBot {
    init() {
      throw new Error("not today");
    }
    play = () => 1;
  }

  test.each([
    [Noisy, Noisy],
    [Noisy, Throws],
    [Illegal, Noisy],
    [Throws, Illegal],
    [Unready, Noisy],
    [Noisy, Unready],
    [Unready, Unready],
  ])("has playMatch's logs, Math.random and faults: %o and %o", (...bots) => {
    const systemRandom = Math.random;
    const replay = playOut(new Match(bouldersRules, SHORT), bots);
    expect(replay).toEqual(playMatch(...bots, { settings: SHORT }));
    expect(verifyReplay(bouldersRules, replay)).toEqual([]);
    expect(Math.random).toBe(systemRandom);
  });

  test("keeps its action while the other seat's illegal one is put right", () => {
    const match = new Match(bouldersRules, SHORT);
    const seat = new BotSeat(Noisy, match, 0, { name: "noisy", params: { top: 9 } });
    while (!match.result) {
      expect(() => seat.playAgainst(-1)).toThrow("seat 1 cannot play that");
      seat.playAgainst(2);
    }
    const expected = playMatch(Noisy, [2], { settings: SHORT, params: [{ top: 9 }, {}] });
    expect(match.toReplay([seat, "me"]).players[0]).toEqual({ ...expected.players[0], name: "noisy" });
    expect(() => seat.playAgainst(2)).toThrow("the match is over");
  });

  test("forfeits for an illegal opening", () => {
    class OffBoard extends ToonSplatBot {
      init = () => this.move(0, 99, 0);
    }
    const match = new Match(toonsplatRules);
    new BotSeat(OffBoard, match, 1);
    expect(match.result).toMatchObject({ winner: 0, faults: [null, { kind: "illegal", turn: -1 }] });
  });

  test("refuses what is not a bot for the game, or not a seat", () => {
    const match = new Match(toonsplatRules);
    expect(() => new BotSeat(Noisy, match, 0)).toThrow("a bot for boulders cannot play toonsplat");
    expect(() => new BotSeat(new Noisy(), match, 0)).toThrow('without "new"');
    expect(() => new BotSeat(toonsplatBots.random, match, 2)).toThrow("expected seat 0 or 1");
  });
});

describe("a match", () => {
  const replay = playMatch(toonsplatBots.random, ["move 0 9 9 2 move 0 0 0 2"], { settings: { ticks: 20 } });

  test("and its clone go their own ways, with the same random paths", () => {
    const match = Match.fromReplay(toonsplatRules, replay, 5);
    const clone = match.clone();
    while (!clone.result) clone.play([], []);
    expect(match.turn).toBe(5);
    while (!match.result) match.play([], []);
    expect(match.view(1).board).toEqual(clone.view(1).board);
  });

  test("goes on from the turn of a forfeit", () => {
    const lost = playMatch([1, 1, -1], [2], { game: bouldersRules, settings: SHORT });
    expect(Match.fromReplay(bouldersRules, lost)).toMatchObject({ turn: 2, result: null, scores: [0, 2] });
  });

  test.each([
    [toonsplatRules, replay, 21, "expected a turn from 0 to 20, got 21"],
    [toonsplatRules, replay, 1.5, "expected a turn from 0 to 20"],
    [toonsplatRules, JSON.stringify(replay), 0, "this is not a replay"],
    [toonsplatRules, { ...replay, seed: "other" }, 0, "do not come from its match seed"],
    [bouldersRules, replay, 0, "not of boulders"],
  ])("is not resumed from a bad replay or turn (%#)", (rules, given, turn, message) => {
    expect(() => Match.fromReplay(rules, given, turn)).toThrow(message);
  });
});
