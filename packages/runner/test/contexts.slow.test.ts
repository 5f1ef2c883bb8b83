// Under `context`, nothing that a bot does in one match can be seen in another.
import { expect, test } from "vitest";
import { sharedSession } from "./shared-session";
import { typescriptBot } from "./support";

const play = sharedSession();
const SEEDS = ["a", "b", "c"];

/** Marks an object in a way that a list of its keys would not show, and counts the marks. */
const MARK = `const mark = (object) => {
  const key = Symbol.for("marks");
  const value = (Object.hasOwn(object, key) ? object[key] : 0) + 1;
  Object.defineProperty(object, key, { value, configurable: true });
  return value;
};`.replaceAll("\n", " ");

/** The first move in each match of a bot that plays how often `count` has been reached. */
async function firstMoves(count, top = "") {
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
  ["a built-in prototype", "mark(Array.prototype)"],
  ["a prototype that has no name", 'mark(Object.getPrototypeOf("".matchAll(/a/g)))'],
  ["a replaced built-in", "[Math.sign(1), (Math.sign = () => 2)][0]"],
  ["RegExp's last match", '[RegExp.$1 === "seen" ? 2 : 1, /(seen)/.test("seen")][0]'],
  ["the SDK's class", "mark(BouldersBot)"],
  ["console, performance or Math.random", "mark(console) * mark(performance) * mark(Math.random)"],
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
