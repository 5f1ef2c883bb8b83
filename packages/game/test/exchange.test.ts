import { bouldersRules } from "@arena/boulders-core";
import { toonsplatRules } from "@arena/toonsplat-core";
import { expect, test } from "vitest";
import { Random, resolveSettings } from "../src";
import { Exchange } from "../src/internal";

const BARE = { usesKit: false };
const KIT = { usesKit: true };
const HOSTED = { usesKit: true, bundle: "bot.cjs" };

function exchangeWith(speaker, game = bouldersRules) {
  const settings = resolveSettings(game, {});
  const briefing = {
    game,
    settings,
    time: { bankMs: 1000, incrementMs: 2 },
    botSeed: 7,
    params: { greed: 3 },
  };
  const clock = { stops: 0, timeLeftMs: () => 12.9, after: () => void clock.stops++ };
  return { exchange: new Exchange(briefing, speaker, clock), clock, view: game.createView(settings) };
}

test("opens the match, tells the time, skips blank lines and then asks for turns", () => {
  const { exchange, clock, view } = exchangeWith(BARE);
  expect(exchange.ask(view)).toMatch(/^arena 1 boulders\nstart 7 2 .* greed=3\n$/);
  expect(["", " ?TIME\r"].map((line) => exchange.hear(line))).toEqual([undefined, { reply: "time 12\n" }]);
  expect(clock.stops).toBe(0);
  expect(exchange.hear("READY")).toEqual({ action: undefined });
  expect(exchange.ask(view)).toMatch(/^turn .*\n$/);
  expect(exchange.hear(" +4.0 ")).toEqual({ action: 4 });
  expect(clock.stops).toBe(2);
});

test("takes an opening action only in a game that has one", () => {
  const { exchange } = exchangeWith(BARE, toonsplatRules);
  expect(exchange.hear("ready cancel 1")).toEqual({ action: [{ type: "cancel", botlet: 1 }] });
  expect(exchangeWith(BARE).exchange.hear("ready 1").failure.message).toMatch(/^expected "ready"/);
});

test.each([
  [BARE, ["Hello"], "illegal", /^expected "ready", got "Hello"\. Print debug text to standard error/],
  [KIT, ["Hello"], "illegal", /got "Hello"\. Print nothing before the call that starts the kit\.$/],
  [KIT, ["ready", "None"], "illegal", /"None".* Is a return missing\?$/],
  [KIT, ["ready", " ".repeat(2 ** 20 + 1)], "illegal", /longer than the limit of 1 MiB/],
  [KIT, ["ready", "!crash it threw"], "illegal", /"!crash it threw"/],
  [HOSTED, ["!crash it threw"], "crash", /^it threw$/],
  [HOSTED, ["ready", "!action -1"], "illegal", /^expected an action, got "!action -1"\.$/],
])("gives a fault for lines that make no sense, %#", (speaker, lines, kind, words) => {
  const { exchange } = exchangeWith(speaker);
  const last = lines.map((line) => exchange.hear(line)).at(-1);
  expect(last).toEqual({ failure: { kind, message: expect.stringMatching(words) } });
});

test("never throws at a line, and gives no action before the bot is ready", () => {
  const random = new Random(1);
  const words = ["ready", "move", "pass", "?time", "!action", "!crash", "[", "null", "1", "-1", "", "é"];
  for (let round = 0; round < 2000; round++) {
    const { exchange } = exchangeWith(random.pick([BARE, KIT, HOSTED]), toonsplatRules);
    const line = Array.from({ length: 1 + (round % 5) }, () => random.pick(words)).join(" ");
    if ("action" in (exchange.hear(line) ?? {})) expect(line).toMatch(/^ *ready|^!action /);
    expect(() => exchange.hear(line)).not.toThrow();
  }
});
