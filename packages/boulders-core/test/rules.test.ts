import { InputError, verifyReplay } from "@arena/game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beats, bouldersRules, createMatch, MAX_POSITION, resolveGame, restoreMatch } from "../src";
import vectors from "./vectors/boulders.json";

function played(first, second) {
  const match = createMatch({ games: first.length, practice: true });
  for (const [game, move] of first.entries()) match.play(move, second[game]);
  return match;
}

describe("one game", () => {
  test.each([
    [1, 3, "crush"],
    [3, 2, "squish"],
    [2, 1, "squish"],
    [10, 5, "squish"],
    [5, 11, "crush"],
    [MAX_POSITION, 2 ** 30, "squish"],
    [0, MAX_POSITION, "blast"],
  ])("%i beats %i by %s", (winner, loser, reason) => {
    expect(resolveGame(winner, loser)).toEqual({ winner: 0, reason });
    expect(resolveGame(loser, winner)).toEqual({ winner: 1, reason });
    expect([beats(winner, loser), beats(loser, winner)]).toEqual([true, false]);
  });

  test.each([
    [5, 5, [1, 1], null, "draw"],
    [0, 0, [1, 1], null, "draw"],
    [0, 7, [0, 1], 1, "dud"],
    [0, 0, [1, 0], 0, "dud"],
    [0, 0, [0, 0], null, "two-duds"],
  ])("%i against %i with sticks %j", (first, second, sticks, winner, reason) => {
    expect(resolveGame(first, second, sticks)).toEqual({ winner, reason });
  });

  test.each([-1, 1.5, 2 ** 31, Number.NaN, undefined, "2", 2n])("%s is no move", (move) => {
    expect(() => resolveGame(move, 1)).toThrow(
      /expected a whole number from 0 \(dynamite\) to 2147483647, got/,
    );
  });
});

describe("a match", () => {
  test.each(vectors)("vector: $name", ({ moves, expected }) => {
    const match = played(moves[0], moves[1]);
    const { mySticks, theirSticks } = match.view(0);
    expect({
      scores: match.result.scores,
      winner: match.result.winner,
      sticksLeft: [mySticks, theirSticks],
    }).toEqual(expected);
  });

  test("only practice allows a length outside 5,000 to 25,000, and the result says so", () => {
    expect(createMatch().settings).toEqual({ games: 5000, practice: false });
    expect(createMatch({ games: 25_000 }).view(0).mySticks).toBe(250);
    for (const games of [4999, 25_001]) expect(() => createMatch({ games })).toThrow(/practice=true/);
    expect(() => createMatch({ games: 1_000_001, practice: true })).toThrow(/1 to 1,000,000/);
    expect(played([1], [2]).result.settings.practice).toBe(true);
  });

  test("a player sees what the protocol's example shows, and both histories", () => {
    const match = createMatch();
    const lines = [bouldersRules.formatView(match.view(0))];
    for (const [mine, theirs] of [
      [2, 2],
      [0, 4],
    ]) {
      match.play(mine, theirs);
      lines.push(bouldersRules.formatView(match.view(0)));
    }
    expect(lines).toEqual(["0 1 0 0 50 50 -1", "1 2 0 0 50 50 2", "2 1 2 0 49 50 4"]);
    expect(match.view(1)).toMatchObject({ myHistory: [2, 4], theirHistory: [2, 0], myLast: 4, theirLast: 0 });
  });

  test("an illegal move changes nothing, and can be made a forfeit", () => {
    const match = createMatch();
    match.play(2, 1);
    expect(() => match.play(1, -1)).toThrow(InputError);
    expect([match.turn, match.result]).toEqual([1, null]);
    match.forfeit(0, "timeout", "it left.");
    expect(match.result).toMatchObject({ winner: 1, scores: [1, 0] });
    expect(() => match.play(1, 1)).toThrow("the match is over");
  });

  test("a match saved as JSON goes on where it stopped", () => {
    const match = createMatch();
    match.play(0, 0);
    const restored = restoreMatch(JSON.stringify(match));
    restored.play(4, 2);
    expect(restored.view(0)).toMatchObject({ game: 2, myPoints: 2, mySticks: 49 });
    expect(() => restoreMatch('{"version":1}')).toThrow("match.game is missing");
    expect(() => restoreMatch({ ...match.toJSON(), game: "chess" })).toThrow('a match of "chess"');
  });
});

describe("any match", () => {
  const move = fc.oneof({ weight: 8, arbitrary: fc.nat(4) }, { weight: 1, arbitrary: fc.nat(MAX_POSITION) });
  const games = fc.array(fc.tuple(move, move), { minLength: 1, maxLength: 320, size: "max" });
  const holds = (check) =>
    fc.assert(
      fc.property(games, (pairs) =>
        check(
          pairs.map(([first]) => first),
          pairs.map(([, second]) => second),
        ),
      ),
      { seed: 1 },
    );

  test("swapping seats mirrors the result", () => {
    holds((first, second) => {
      const [straight, swapped] = [played(first, second).result, played(second, first).result];
      expect(swapped.scores).toEqual(straight.scores.toReversed());
      expect(swapped.winner).toBe(straight.winner === null ? null : 1 - straight.winner);
    });
  });

  test("every game is won, voided by two duds, or still at stake", () => {
    holds((first, second) => {
      const match = createMatch({ games: first.length, practice: true });
      let voided = 0;
      for (const [game, mine] of first.entries()) {
        const { stake, mySticks, theirSticks } = match.view(0);
        if (mine + second[game] + mySticks + theirSticks === 0) voided += stake;
        match.play(mine, second[game]);
      }
      const { myPoints, theirPoints, stake } = match.view(0);
      expect(myPoints + theirPoints + voided + stake - 1).toBe(first.length);
    });
  });

  test("its replay verifies", () => {
    holds(
      (first, second) =>
        void expect(verifyReplay(bouldersRules, played(first, second).toReplay())).toEqual([]),
    );
  });
});

test.each([
  [() => createMatch(10_000), "expected the settings as an object, such as { games: 5000 }, got 10000."],
  [() => resolveGame(0, 1, 0), "expected both seats' sticks"],
  [() => resolveGame(0, 1, [-1, 0]), "expected both seats' sticks"],
])("an argument of the wrong shape is refused: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
