// Run with: arena test
import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "@arena/bot-sdk";
import MyBot from "./starter";

test("it beats an opponent that sends one botlet from corner to corner", () => {
  const match = playMatch(MyBot, ["move 0 9 9 0 move 0 0 0 0"]);
  assert.equal(match.players[0].fault, null);
  assert.equal(match.winner, 0);
});
