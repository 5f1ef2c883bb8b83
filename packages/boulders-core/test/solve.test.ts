import { InputError } from "@arena/game";
import { describe, expect, test } from "vitest";
import { solveBoulders } from "../src";

/** The definition, with no symmetry, no bound on the stake and no formula for the mix. */
function reference() {
  const known = new Map();

  /** What I get by blasting with this chance, against their best choice. */
  function guaranteed(chance, left, mine, theirs, stake) {
    const after = (...state) => value(left - 1, ...state);
    const neither = (2 * after(mine, theirs, 1) + after(mine, theirs, stake + 1)) / 3;
    const mix = (blasting, holding) => (chance > 0 ? chance * blasting() : 0) + (1 - chance) * holding;
    const ifTheyHold = mix(() => stake + after(mine - 1, theirs, 1), neither);
    if (theirs === 0) return ifTheyHold;
    const ifTheyBlast = mix(() => after(mine - 1, theirs - 1, stake + 1), after(mine, theirs - 1, 1) - stake);
    return Math.min(ifTheyHold, ifTheyBlast);
  }

  function value(...state) {
    if (state[0] === 0) return 0;
    const key = state.join();
    if (!known.has(key)) {
      // The guarantee is concave in the chance, so a ternary search finds its peak.
      let [low, high] = [0, state[1] > 0 ? 1 : 0];
      while (high - low > 1e-9) {
        const third = (high - low) / 3;
        if (guaranteed(low + third, ...state) < guaranteed(high - third, ...state)) low += third;
        else high -= third;
      }
      known.set(key, guaranteed(low, ...state));
    }
    return known.get(key);
  }
  return { value, guaranteed };
}

describe("5,000 games", () => {
  const solution = solveBoulders(5000);

  test.each([
    [50, 0, 235.7236],
    [50, 49, 6.9927],
    [1, 0, 7.4407],
    [0, 50, -235.7236],
    [50, 50, 0],
  ])("%i sticks against %i are worth %f", (mine, theirs, value) => {
    expect(solution.value(mine, theirs, 1)).toBeCloseTo(value, 4);
  });

  test("equal players hold below stake 7, and from there blast until they run dry", () => {
    for (let stake = 1; stake < 7; stake++) expect(solution.dynamiteChance(50, 50, stake)).toBe(0);
    for (let spent = 0; spent < 50; spent++) {
      expect(solution.dynamiteChance(50 - spent, 50 - spent, 7 + spent)).toBe(1);
    }
    expect(solution.dynamiteChance(0, 0, 57)).toBe(0);
  });
});

test("values and chances agree with the plain definition, at low stakes and far past the sticks", () => {
  const { value, guaranteed } = reference();
  const steps = [];
  solveBoulders(14, {
    sticks: 3,
    onStep(solution) {
      steps.push(solution.gamesLeft);
      for (let stocks = 0; stocks < 16; stocks++) {
        for (const stake of [1, 2, 3, 4, 8, 15]) {
          const state = [stocks >> 2, stocks & 3, stake];
          const expected = value(solution.gamesLeft, ...state);
          expect(solution.value(...state)).toBeCloseTo(expected, 5);
          expect(guaranteed(solution.dynamiteChance(...state), solution.gamesLeft, ...state)).toBeCloseTo(
            expected,
            5,
          );
        }
      }
    },
  });
  expect(steps).toEqual(Array.from({ length: 14 }, (_, index) => index + 1));
});

test.each([
  [() => solveBoulders(0), '"games" to be a whole number from 1 to 1000000, got 0'],
  [() => solveBoulders(2.5), "got 2.5"],
  [() => solveBoulders(100, { sticks: -1 }), '"sticks"'],
  [() => solveBoulders(1_000_000), 'Set "sticks" to 63 or fewer'],
  [() => solveBoulders(100).value(2, 0, 1), '"mySticks" to be a whole number from 0 to 1, got 2'],
  [() => solveBoulders(100).dynamiteChance(1, 1, 0), '"stake"'],
])("refuses bad input: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
