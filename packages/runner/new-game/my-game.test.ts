// Run these with: arena test
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkConformance, Match } from "@arena/game";
import game from "./my-game";

test("random matches find no fault in the rules", () => {
  assert.deepEqual(checkConformance(game), []);
});

test("both players step at once", () => {
  const match = new Match(game, { size: 5 });
  match.play("right", "up");
  assert.deepEqual(match.view(0).me, { x: 1, y: 0 });
  assert.deepEqual(match.view(0).them, { x: 4, y: 3 });
});

test("nobody can step off the board", () => {
  assert.deepEqual(new Match(game).view(0).legalActions, ["right", "down"]);
});
