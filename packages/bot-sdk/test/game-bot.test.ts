import { bouldersRules } from "@arena/boulders-core";
import { expect, test } from "vitest";
import { Bot, BouldersBot, GameBot, playMatch } from "../src";

const game = { ...bouldersRules, name: "pebbles" };
const settings = { games: 5, practice: true };
const firstSeat = (bot, options = {}) => playMatch(bot, [1], { game, settings, ...options }).players[0];

class Dice extends GameBot {
  static game = "pebbles";
  least = this.param("least", 1, 1, 5000);
  play() {
    this.drawLabel({ x: 1, y: 2 }, "here");
    return this.least + this.random.int(1000);
  }
}

test("a new game's bot gets the seed's numbers, as a built-in game's does, and its parameters and drawings", () => {
  class BuiltIn extends BouldersBot {
    play = () => 3000 + this.random.int(1000);
  }
  const played = [1, 2].map((seed) => firstSeat(Dice, { seed, params: [{ least: 3000 }, {}] }));
  expect(played.map(({ actions }) => actions)).toEqual(
    [1, 2].map((seed) => firstSeat(BuiltIn, { seed, game: bouldersRules }).actions),
  );
  expect(played[0].actions).not.toEqual(played[1].actions);
  expect(played[0].drawings[4]).toEqual({ turn: 4, shape: "label", x: 1, y: 2, text: "here" });
});

test("it can also be made with new, for a unit test", () => {
  class Plain extends GameBot {
    play = () => this.random.int(1000);
  }
  expect(new Plain().play()).toBe(new Plain().play());
});

test("it is warned of a misspelt init", () => {
  class Typo extends Dice {
    Init() {}
  }
  expect(JSON.stringify(firstSeat(Typo))).toContain(
    "its Init() is not called by a match. Did you mean init()?",
  );
});

test("a class with its own createPlayer plays", () => {
  class Direct extends Bot {
    static game = "pebbles";
    static createPlayer = () => new Direct();
    play = () => 2;
  }
  expect(firstSeat(Direct)).toMatchObject({ fault: null, score: 5 });
});
