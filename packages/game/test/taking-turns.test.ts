import { expect, test } from "vitest";
import { checkConformance, formatReplay, Match, parseReplay, verifyReplay } from "../src";
import { z } from "../src/define";
import { allowedMs, ownTurnOf } from "../src/internal";
import { nimWith } from "./nim";

const nim = nimWith();

/** Seat 0 takes 3 of 5 stones, and seat 1 the other two. */
function shortMatch() {
  const match = new Match(nim, { stones: 5 });
  match.play(3, undefined);
  match.play(undefined, 2);
  return match;
}

test("only the seat that is to move may act", () => {
  const match = new Match(nim, { stones: 5 });
  expect(match.toMove).toEqual([0]);
  expect(() => match.play(1, 1)).toThrow("seat 1 cannot play that: it is not to move.");
  expect(() => match.play(undefined, undefined)).toThrow("seat 0 cannot play that");
  match.play(3, undefined);
  expect(() => match.play(1, undefined)).toThrow("Only seat 1 is, so write play(undefined, action).");
  expect([match.turn, match.toMove, match.view(1)]).toEqual([1, [1], { stones: 2 }]);
  expect([match.view(0).legalActions, match.view(1).legalActions]).toEqual([[], [1, 2]]);
  expect(match.check(1, 3)).toBe("expected one of the legal actions, which are 1, 2, got 3.");
});

test("a replay marks who waited, verifies, and can be played on from", () => {
  const replay = parseReplay(formatReplay(shortMatch().toReplay()));
  expect(replay).toMatchObject({ turns: 2, winner: 1, scoreless: true });
  expect(replay.players.map(({ actions }) => actions)).toEqual([
    [3, ""],
    ["", 2],
  ]);
  expect(verifyReplay(nim, replay)).toEqual([]);
  expect(Match.fromReplay(nim, replay, 1).toMove).toEqual([1]);
  expect(Match.restore(nim, JSON.stringify(shortMatch())).result.winner).toBe(1);
});

test.each([
  [(players) => players[1].actions.fill(2), "on turn 0 is illegal: it was not to move."],
  [(players) => players[0].actions.fill(""), "on turn 0 is illegal: action should be a whole number"],
])("a replay in which the wrong seat moves does not verify: %#", (tamper, problem) => {
  const replay = shortMatch().toReplay();
  tamper(replay.players);
  expect(verifyReplay(nim, replay)[0]).toContain(problem);
});

test("nor does one in which a waiting seat forfeits", () => {
  const match = new Match(nim);
  match.forfeit(1, "timeout", "it ran out of time.");
  expect(verifyReplay(nim, match.toReplay())).toEqual([
    '"second" is said to forfeit on turn 0, when it was not to move.',
  ]);
});

test("a seat that waits gains no increment", () => {
  expect(allowedMs({ bankMs: 1000, incrementMs: 100 }, ownTurnOf(["", 1, "", 2, "", 3], 5))).toBe(1300);
});

test("a bot gets a copy of the view's own fields, and the rules a copy of its action", () => {
  const kept = [];
  const game = nimWith({
    view: z.object({ heaps: z.array(z.int()) }),
    action: z.object({ heap: z.int() }),
    legalActions: undefined,
    start: () => ({ heaps: [1, 2], secret: 7, stones: 1, next: 0 }),
    see: (state) => state,
    play: (_state, actions) => kept.push(actions[0]),
  });
  const match = new Match(game);
  match.view(0).heaps.pop();
  expect(match.view(0)).toEqual({ heaps: [1, 2] });
  const action = { heap: 1, more: true };
  match.play(action, undefined);
  action.heap = 9;
  expect(kept).toEqual([{ heap: 1 }]);
});

test("with no legalActions, bots are offered every action, or 20 where there are too many", () => {
  const offered = (action) => new Match(nimWith({ action, legalActions: undefined })).view(0).legalActions;
  expect(offered(z.object({ x: z.literal([0, 1]), up: z.boolean() }).nullable())).toEqual([
    null,
    ...[0, 1].flatMap((x) => [false, true].map((up) => ({ x, up }))),
  ]);
  const many = z.array(z.int().min(5)).min(1);
  expect(z.array(many).length(20).safeParse(offered(many)).success).toBe(true);
});

test("a setting may be one of some words, in any letter case", () => {
  const map = { description: "the map", default: "Open", choices: ["Open", "four rooms"] };
  const game = nimWith({ settings: { map } });
  expect(new Match(game, { map: "Four Rooms" }).settings).toEqual({ map: "four rooms" });
  expect(game.formatSettings({ map: "four rooms" })).toBe("'four%20rooms");
  expect(() => new Match(game, { map: "maze" })).toThrow('must be one of Open, four rooms, got "maze"');
});

test.each([
  [{}, undefined],
  [
    { see: (state) => ({ stones: state.stones + 0.5 }) },
    "for seat 0 on turn 0: view.stones should be a whole number from 0 to 99, but is 21.5.",
  ],
  [{ legalActions: () => [4] }, "legalActions(view)[0] should be a whole number from 1 to 3"],
  [{ legalActions: () => [] }, "legalActions(view) should be a list with a length from 1 up"],
  [{ toMove: () => 0 }, "toMove should give [0], [1], [0, 1] or [], but gave 0."],
  [{ play: () => {} }, "has not ended on turn 10,000"],
  [{ play: (state) => ({ ...state, stones: 0 }) }, "returned a new state from play on turn 0"],
  [{ play: (state) => Object.assign(state, { stones: 0 }) }, undefined],
  [{ play: (state) => ({ ...Object.assign(state, { stones: 0 }) }) }, undefined],
  [{ play: (state) => ({ stones: state.stones-- }) }, undefined],
  [{ winner: () => "first" }, "must give 0, 1 or null from winner"],
])("conformance names a fault in the rules: %#", (members, problem) => {
  expect(checkConformance(nimWith(members))).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test.each([
  [{ legalAction: () => [] }, 'has no member "legalAction". Did you mean legalActions?'],
  [{ see: undefined }, "defineGame needs see."],
  [{ winner: undefined }, "needs score or winner"],
  [{ settings: { size: 7 } }, "needs a default for the setting size"],
  [{ settings: { size: { default: 7, max: 5 } } }, "the setting size must be a whole number from 0 to 5"],
  [{ view: z.int() }, "view must be a z.object"],
])("a slip in the definition is named: %#", (members, message) => {
  expect(() => nimWith(members)).toThrow(message);
});

test("rules that read the action of a seat that waits are told so", () => {
  const play = (state, [first]) =>
    Object.assign(state, { stones: state.stones - first, next: 1 - state.next });
  const match = new Match(nimWith({ play, toMove: ({ next }) => [next] }));
  match.play(1, undefined);
  match.play(undefined, 1);
  expect(() => match.view(0)).toThrow(
    /stones .* NaN\. In play, the action of a seat that waits is undefined/,
  );
});
