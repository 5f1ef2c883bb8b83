import { z } from "@arena/game/define";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { cardTable, gameWith } from "./games";
import { buildBot } from "./toolchains";

const cards = [cardTable, "start 1 100 3 0 full", "turn 0 none 0 0 0 ' 0 1 pass turn=0"];
const numbers = [gameWith({}), "start 1 100", "turn 0 1 1 turn=0"];
const points = [
  gameWith({ action: z.object({ x: z.int(), y: z.int() }) }),
  "start 1 100",
  "turn 0 1 1 1 turn=0",
];

function answer([game, ...lines], expression) {
  const source = `from ${game.name.replace("-", "_")} import *
class Mine(Bot):
    def play(self, view):
        return ${expression}
run(Mine)`;
  return buildBot(game, "python", source)(lines);
}

testWith("python").each([
  ["4 / 2", numbers, "2"],
  ["(1, 2)", points, "1 2"],
  ['{"y": 2, "x": 1}', points, "1 2"],
  ['"pass"', cards, "pass"],
  ["Pass", cards, "pass"],
  ['{"type": "play", "card": ("spades", 3), "face_up": 1}', cards, "play spades 3 1"],
  ['Bet(1, 2, (suit for suit in ["hearts"]))', cards, "bet 1 2.0 1 some hearts"],
])("the meaning of %s is plain", (expression, match, words) => {
  expect(answer(match, expression).answers).toEqual(["ready", words]);
});

const plots = [
  gameWith({
    action: z.discriminatedUnion("type", [
      z.object({ type: z.literal("roll") }),
      z.object({ type: z.literal("build"), plot: z.int() }),
    ]),
    legalActions: () => [],
  }),
  "start 1 100",
  "turn 0 2 roll build 1 turn=0",
];

testWith("python").each([
  ["Build(2)", "!illegal play() returned Build(plot=2), but the legal actions are Roll(), Build(plot=1)."],
  ['{"type": "build", "plot": 1.0}', "build 1"],
  ["view.legal_actions.pop()", "build 1"],
])("where every legal action is listed, %s is held against the list", (expression, line) => {
  expect(answer(plots, expression).answers).toEqual(["ready", line]);
});

const CASES = "an action is Play(card, face_up), Bet(chips, odds, suits), Say(text) or Pass().";

testWith("python").each([
  ["None", numbers, "play() returned None, but an action is a whole number. Is a return missing?"],
  ["True", numbers, "play() returned True, but an action is a whole number."],
  ["1.5", numbers, "play() returned 1.5, but an action is a whole number."],
  ['{"x": 1, "z": 2}', points, "play() returned {'x': 1, 'z': 2}, but an action is Action(x, y)."],
  ['Action(1, "2")', points, "but action.y must be a whole number, not '2'."],
  ['"pas"', cards, `play() returned 'pas', but ${CASES}`],
  ['{"card": 1}', cards, CASES],
  [
    'Play(Card("harts", 2), True)',
    cards,
    "action.card.suit must be 'hearts', 'Spades' or 'no trumps', not 'harts'.",
  ],
  ['Bet(1, float("nan"), [])', cards, "action.odds must be a finite number, not nan."],
  ['Bet(1, 1, "hearts")', cards, "action.suits must be a list, not 'hearts'."],
  ["Bet(1, 1, [None, 3])", cards, "action.suits[1] must be 'hearts', 'Spades' or 'no trumps', not 3."],
])("%s is refused, with what was expected", (expression, match, message) => {
  const { answers, log } = answer(match, expression);
  expect(answers).toEqual(["ready"]);
  expect(log[0]).toMatch(/^TypeError: play\(\) returned .*$/);
  expect(log[0]).toContain(message);
});
