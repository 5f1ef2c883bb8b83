// A round trip would hide a mistake that reading and writing share. Here the bots and the lines are written by hand.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { cardTable } from "./games";
import { buildBot, TOOLCHAINS } from "./toolchains";

const VIEW = "2 hearts 14 'no%20trumps 2 none -9007199254740991 1.5e-7 1 '%48i%20%c3%a9 2 2 some 3 none 0";
const LINES = [
  "start 81723 100 7 1 short boldness=2.5",
  ...[1, 3, 5, 7].map((turn) => `turn ${VIEW} 2 pass play spades 3 0 turn=${turn} later=1`),
  "end loss 1.5 -2",
];

const PRINTED = {
  python: "Card(suit='hearts', rank=14) Pass()",
  cpp: "Card{suit: Hearts, rank: 14} Pass{}",
  java: "Card[suit=HEARTS, rank=14] Pass[]",
  rust: "Card { suit: Hearts, rank: 14 } Pass",
};

for (const [language, { program, starter }] of Object.entries(TOOLCHAINS)) {
  testWith(program)(`a ${language} bot sees known values, and its answers are known words`, () => {
    const source = readFileSync(new URL(`probes/${starter}`, import.meta.url));
    const { answers, log, drawings, parameters } = buildBot(cardTable, language, source)(LINES);
    expect(log).toEqual({ 1: PRINTED[language], 7: "1.5 -2.0" });
    expect(answers).toEqual([
      "ready",
      "play spades 12 1",
      "bet 9007199254740991 -0.25 2 none some 'no%20trumps",
      "say '%41%20%3d%f0%9f%82%a1",
      "pass",
    ]);
    expect(parameters).toMatchObject([{ name: "boldness", default: 1 }]);
    expect(drawings).toMatchObject([
      { turn: 1, shape: "square", x: 1, y: 2, color: "red" },
      { turn: 1, shape: "line", x: 1, y: 2, x2: 3, y2: 4 },
      { turn: 1, shape: "label", x: 5, y: 6, text: 'a"b' },
    ]);
  });
}
