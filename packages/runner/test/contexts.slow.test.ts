// Under `context`, nothing that a bot does in one match can be seen in another.
import { expect, test } from "vitest";
import { ContextMaker } from "../src/processes/player/context-maker";
import { WatchedObjects } from "../src/processes/player/watched-objects";
import { sharedSession } from "./shared-session";
import { typescriptBot } from "./support";

const play = sharedSession();
const SEEDS = ["a", "b", "c"];
const ENOUGH_TO_KEEP_CONTEXTS = [..."0123456789"];

/** Marks an object in a way that a list of its keys would not show, and counts the marks. */
const MARK = `const mark = (object) => {
  const key = Symbol.for("marks");
  const value = (Object.hasOwn(object, key) ? object[key] : 0) + 1;
  Object.defineProperty(object, key, { value, configurable: true });
  return value;
};`.replaceAll("\n", " ");

const CALL_SITE_CLASS = `const callSiteClass = () => {
  Error.prepareStackTrace = (_, sites) => sites[0].constructor;
  const found = new Error().stack;
  delete Error.prepareStackTrace;
  return found;
};`.replaceAll("\n", " ");

/** The first move in each match of a bot that plays how often `count` has been reached. */
async function firstMoves(count, top = "") {
  await play("constant", "constant", ENOUGH_TO_KEEP_CONTEXTS);
  const replays = await play(
    typescriptBot(`return view.game === 0 ? ${count} : 1;`, MARK + top),
    "constant",
    SEEDS,
  );
  return replays.map(({ players }) => players[0].fault ?? players[0].actions[0]);
}

test.each([
  ["a module's variable", "++calls", "let calls = 0;"],
  ["a global", "mark(globalThis)"],
  [
    "a global that cannot be deleted",
    '[globalThis.stuck ?? 1, Reflect.defineProperty(globalThis, "stuck", { value: 2 })][0]',
  ],
  ["a built-in prototype", "mark(Array.prototype)"],
  ["a prototype that has no name", 'mark(Object.getPrototypeOf("".matchAll(/a/g)))'],
  ["a built-in method", "mark(Math.floor)"],
  ["the class of async functions", "mark((async () => {}).constructor)"],
  ["a part of Intl", "mark(Intl.Collator)"],
  ["the class of a stack's entries", "mark(callSiteClass())", CALL_SITE_CLASS],
  ["a replaced built-in", "[Math.sign(1), (Math.sign = () => 2)][0]"],
  ["RegExp's last match", '[RegExp.$1 === "seen" ? 2 : 1, /(seen)/.test("seen")][0]'],
  ["the SDK's class", "mark(BouldersBot)"],
  ["the console", "mark(console)"],
  ["console, performance or Math.random", "mark(console) * mark(performance) * mark(Math.random)"],
  [
    "a promise that has yet to change anything",
    "[globalThis.late ?? 1, Promise.resolve().then(() => (globalThis.late = 2))][0]",
  ],
  ["a pending promise", "[mark(JSON), Promise.resolve().then(() => mark(JSON))][0]"],
])("%s is new in each match, and the bot stays in a context", async (_, count, top) => {
  // In a process of its own, a view's arrays are the bot's kind.
  expect(await firstMoves(`(view.myHistory instanceof Array ? 9 : ${count})`, top)).toEqual([1, 1, 1]);
});

test.each([
  ["its view's class", "mark(view.constructor)"],
  ["a method of its view's arrays", "mark(view.myHistory.map)"],
  ["the class of its random numbers", "mark(Object.getPrototypeOf(this.random))"],
  ["one of Node's classes", "mark(TextEncoder.prototype)"],
  ["the globals of the rules", 'mark(view.constructor.constructor("return globalThis")())'],
])("what a bot does to %s is gone in its next match", async (_, count) => {
  expect(await firstMoves(count)).toEqual([1, 1, 1]);
});

test("in a long run, a seat keeps its context until a bot changes it", () => {
  const maker = new ContextMaker(new WatchedObjects());
  const contexts = Array.from({ length: 20 }, () => maker.make("tidy.cjs", 0));
  const kept = contexts.at(-1);
  const isKept = (bundle, seat) => maker.make(bundle, seat) === kept;
  expect([isKept("other.cjs", 0), isKept("other.cjs", 1)]).toEqual([true, false]);
  kept.global.Math.floor.count = 1;
  expect(isKept("tidy.cjs", 0)).toBe(false);
});
