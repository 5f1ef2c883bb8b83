import { checkGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { nimWith } from "./nim";

/** The steps by name. The game is JavaScript, which saves the time of a type check. */
async function check(source, files = {}) {
  const cwd = folderWith({ "nim.js": source, ...files });
  const { ok, steps } = await checkGame({ game: "nim.js", cwd, seed: "1", jobs: 1 });
  return {
    ok,
    ...Object.fromEntries(steps.map(({ name, status, message }) => [name, `${status}: ${message}`])),
  };
}

const drawing = (shape) => ({ draw: `(state, seat) => ({ width: 9, height: 9, shapes: [${shape}] })` });
const clickOn = (action) => `{ type: "circle", x: 1, y: 1, radius: 1, action: ${action} }`;

test("a bare game passes, and hears what it lacks", async () => {
  expect(await check(nimWith({ view: "z.object({ stones: z.int() })" }))).toMatchObject({
    ok: true,
    // With perfect play, whoever starts with 21 stones wins.
    seats: expect.stringMatching(/^warn: .*perfect played itself 12 times, seat 0 won 12/s),
    determinism: expect.stringMatching(/^pass/),
    settings: "pass: It also plays with stones=1, stones=99.",
    pictures: expect.stringMatching(/^warn: It has no draw/),
    server: expect.stringMatching(/^warn: It names no rules page/),
    learning: expect.stringMatching(/^warn: .*view\.stones has no bound/),
  });
});

const SLIPS = {
  "a shape that kits cannot carry": [{ action: "z.date()" }, "load", /action is of the kind "date"/],
  "no end": [{ play: "() => {}" }, "play", /has not ended on turn 10,000/],
  "no beginning": [{ toMove: "() => []" }, "play", /ended before its first turn/],
  "the time": [
    { winner: "(state) => (Date.now() > 0 ? 1 - state.next : null)" },
    "determinism",
    /cannot read the time.*\(at nim\.js:2\)/,
  ],
  "a list that outlasts a match": [
    {
      see: "({ stones }) => ({ stones, seen: seen.push(0) })",
      view: "z.object({ stones: z.int(), seen: z.int() })",
    },
    "determinism",
    /two different matches/,
  ],
  "a setting that outgrows the view": [
    { view: "z.object({ stones: z.int().max(50) })" },
    "settings",
    /With stones=99:\n.*view\.stones should be/,
  ],
  "a wrong picture for one seat": [
    drawing('{ type: "circle", x: 1, y: 1, radius: seat === 1 ? -1 : 1 }'),
    "pictures",
    /for seat 1: .*shapes\[0\]\.radius/,
  ],
  "a click that is no action": [drawing(clickOn('"2"')), "by hand", /A click plays "2", which is no action/],
  "a click that is never legal": [
    { ...drawing(clickOn(4)), action: "z.int().min(1).max(4)" },
    "by hand",
    /never legal when they were drawn: 4/,
  ],
  "a rules page that is missing": [{ rules: '"./nim.md"' }, "server", /nim\.md, is not there/],
};

test.each(Object.entries(SLIPS))("it fails %s", async (_, [members, step, message]) => {
  const { ok, ...steps } = await check(nimWith(members, "", "const seen = [];"));
  expect(Object.keys(steps).filter((name) => steps[name].startsWith("fail"))).toEqual([step]);
  expect([ok, steps[step]]).toEqual([false, expect.stringMatching(message)]);
});

test("it warns of a seat that wins whoever has it", async () => {
  expect((await check(nimWith({ winner: "() => 1" }))).seats).toMatch(/^warn: .*Seat 1 won every match/s);
});

test.each([
  ["state.hidden", /^warn: .*sees all of it.*seat 0 plays 1 or 2 on turn 0, seat 1 gets the same view/s],
  ["seat === 1 ? 0 : state.hidden", /^pass: It drew \d+ positions, whole and for each seat\.$/],
])("it doubts a picture that shows a choice which the view hides: %s", async (x, finding) => {
  const game = nimWith({
    start: "({ stones }) => ({ stones, next: 0, hidden: 0 })",
    play: "(state, [first]) => { state.hidden ||= first; state.stones--; state.next = 1 - state.next; }",
    ...drawing(`{ type: "circle", x: ${x}, y: 1, radius: 1 }`),
  });
  expect((await check(game)).pictures).toMatch(finding);
});

test("it fails a house bot that forfeits", async () => {
  expect((await check(nimWith({}, "greedy: () => 4"))).play).toMatch(/^fail: The house bot greedy forfeited/);
});

test.each([
  ["export const NimBot = 1;", "NimBot"],
  ["export interface View { more: number }", "View"],
])("it fails a forward model that declares a name of the kit: %s", async (model, name) => {
  const source = `${nimWith()}\nexport const forwardModel = "./moves.ts";`;
  const { kits } = await check(source, { "moves.ts": model });
  expect(kits).toMatch(RegExp(`^fail: With its forwardModel.*the name ${name} already`, "s"));
});
