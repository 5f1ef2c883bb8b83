import { expect, test } from "vitest";
import { nashAverage, nashRatings } from "../src/index";
import { seeded } from "./simulate.mjs";
import vectors from "./vectors/statistics.json";

const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
const closeTo = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const beats = (a, b) => ({ a, b, wins: 1, draws: 0, losses: 0 });

function randomGame(size, payoff) {
  const game = Array.from({ length: size }, () => Array(size).fill(0));
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      game[i][j] = payoff();
      game[j][i] = -game[i][j];
    }
  }
  return game;
}

function determinant([first, ...rest]) {
  if (!first) return 1;
  const minor = (j) => determinant(rest.map((row) => row.toSpliced(j, 1)));
  return first.reduce((sum, value, j) => (value === 0 ? sum : sum + (-1) ** j * value * minor(j)), 0);
}

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Every corner of the set of equilibria of a small game, by Cramer's rule in exact integers. */
function corners(game) {
  const limits = [...game, ...game.map((row, i) => row.map((_, j) => (i === j ? -1 : 0)))];
  return subsets(limits, game.length - 1).flatMap((tight) => {
    const ray = game.map((_, j) => (-1) ** j * determinant(tight.map((row) => row.toSpliced(j, 1))));
    const total = ray.reduce((sum, value) => sum + value);
    const isEquilibrium = total !== 0 && limits.every((row) => dot(row, ray) * total <= 0);
    return isEquilibrium ? [ray.map((value) => value / total)] : [];
  });
}

test.each(vectors.nashAveraging.cases)("matches the published case %#", ({ payoffs, weights, ratings }) => {
  expect(nashAverage(payoffs)).toEqual({ weights: closeTo(weights, 5), ratings: closeTo(ratings, 5) });
});

test("on degenerate games, no move towards any other equilibrium raises the entropy", () => {
  const random = seeded(1);
  let withChoice = 0;
  for (let trial = 0; trial < 300; trial++) {
    const game = randomGame(trial < 15 ? 6 : 3 + (trial % 3), () =>
      random() < 0.4 ? 0 : Math.floor(random() * 5) - 2,
    );
    const { weights } = nashAverage(game);
    expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 8);
    expect(Math.max(...game.map((row) => dot(row, weights)))).toBeLessThan(1e-8);
    // Entropy is concave, so this condition is sufficient as well as necessary.
    const slope = weights.map((weight) => (weight === 0 ? 1e6 : -Math.log(weight)));
    const others = corners(game);
    const gains = others.map((corner) => dot(slope, corner) - dot(slope, weights));
    expect(Math.max(...gains)).toBeCloseTo(0, 5);
    if (new Set(others.map(String)).size > 1) withChoice++;
  }
  expect(withChoice).toBeGreaterThan(100);
});

test("in a large field of sweeps, nobody beats the mix, and a copy takes half its original's weight", () => {
  const random = seeded(2);
  const game = randomGame(120, () => (random() < 0.5 ? 1 : -1));
  const { weights, ratings } = nashAverage(game);
  expect(ratings).toEqual(closeTo(game.map((row) => dot(row, weights))));
  expect(Math.max(...ratings)).toBe(0);

  const original = weights.indexOf(Math.max(...weights));
  const order = [...game.keys(), original];
  expect(nashAverage(order.map((i) => order.map((j) => game[i][j])))).toEqual({
    weights: closeTo(order.map((i) => (i === original ? weights[i] / 2 : weights[i]))),
    ratings: closeTo(order.map((i) => ratings[i])),
  });
});

test("with all payoffs zero, the weights are even", () => {
  expect(nashAverage(randomGame(4, () => 0)).weights).toEqual([0.25, 0.25, 0.25, 0.25]);
});

test("a copy of a bot in a cycle moves no rating", () => {
  const players = ["rock", "paper", "scissors", "weak"];
  const pairings = [
    ...[beats("rock", "scissors"), beats("scissors", "paper"), beats("paper", "rock")],
    ...[beats("rock", "weak"), beats("paper", "weak"), beats("weak", "scissors")],
  ];
  const copies = [beats("copy", "scissors"), beats("paper", "copy"), beats("copy", "weak")];
  const draw = { a: "rock", b: "copy", wins: 0, draws: 1, losses: 0 };
  const ratings = (names, results) => [...nashRatings(names, results).values()].map(({ rating }) => rating);
  expect(ratings(players, pairings)).toEqual(closeTo([0, 0, 0, -1 / 3]));
  expect(ratings([...players, "copy"], [...pairings, ...copies, draw])).toEqual(
    closeTo([0, 0, 0, -1 / 3, 0]),
  );
});

test("a pairing that was not played is predicted, not taken for a draw", () => {
  const sweep = (a, b) => ({ ...beats(a, b), wins: 10 });
  const ratings = nashRatings(
    ["top", "middle", "bottom"],
    [sweep("top", "middle"), sweep("middle", "bottom")],
  );
  expect(ratings.get("top").weight).toBe(1);
  expect(ratings.get("bottom").rating).toBeLessThan(-0.9);
});

test("equal bots that never met share their weight", () => {
  const ratings = nashRatings(["a", "b", "hub"], [beats("a", "hub"), beats("b", "hub")]);
  expect([...ratings.values()].map(({ weight }) => weight)).toEqual([0.5, 0.5, 0]);
});
