// Run with: arena test
import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "@arena/bot-sdk";
import MyBot from "./starter";

test("it beats an opponent that always plays 100", () => {
  const match = playMatch(MyBot, [100]);
  assert.equal(match.players[0].fault, null);
  assert.equal(match.winner, 0);
});
