// Run with: arena test
import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "@arena/bot-sdk";
import game, { houseBots } from "./goofspiel";
import MyBot from "./starter";

test("it bids only cards that it holds", () => {
  assert.equal(playMatch(MyBot, houseBots.random, { game }).players[0].fault, null);
});
