import { distance, Random, toPoint } from "@arena/bot-sdk";
import { expect, test } from "vitest";
import { Layer } from "../bots/network/layer";
import { TRAINED } from "../bots/network/trained-policy";
import { parsePolicy } from "../bots/network/weights";
import { fade } from "../bots/paths/fade";

const random = new Random(1);
const numbers = (count) => new Float64Array(count).map(() => random.next() - 0.5);
const closeTo = (values) => [...values].map((value) => expect.closeTo(value, 9));
const total = (values) => values.reduce((a, b) => a + b);

test.each([2, 3, 7])("fade equals its definition on a board of size %i", (size) => {
  const sources = numbers(size * size).map((value) => Math.max(0, value));
  const reaching = (to) =>
    sources.map((value, from) => value * 0.7 ** distance(toPoint(from, size), toPoint(to, size)));
  expect([...fade(sources.slice(), size, 0.7, "sum")]).toEqual(
    closeTo(sources.map((_, to) => total(reaching(to)))),
  );
  expect([...fade(sources.slice(), size, 0.7, "max")]).toEqual(
    closeTo(sources.map((_, to) => Math.max(...reaching(to)))),
  );
});

test.each([
  ["the centre", 1, 1, [5, 7, 3, 1, 4]],
  ["a corner", 0, 2, [7, null, null, 3, 6]],
])("a layer at %s of a 3 by 3 board is a plain weighted sum", (_, x, y, squaresRead) => {
  const [weights, biases] = [numbers(5 * 32 * 128), numbers(128)];
  const channels = numbers(9 * 32).map((value) => Math.max(0, value));
  const inputs = squaresRead.flatMap((square) =>
    square === null ? Array(32).fill(0) : [...channels.subarray(square * 32, square * 32 + 32)],
  );
  const out = new Float64Array(128);
  new Layer({ weights, biases }).apply(channels, 3, x, y, out, 0);
  const sums = biases.map(
    (bias, unit) => bias + total(inputs.map((input, row) => input * weights[row * 128 + unit])),
  );
  expect([...out]).toEqual(closeTo(sums));
});

test("the trained weights end exactly where the network does", () => {
  const lastTwo = Buffer.from(TRAINED.trimEnd().slice(-4), "base64").readUIntBE(0, 3);
  expect([...parsePolicy(TRAINED).ratings.slice(-2)]).toEqual([
    (lastTwo >> 12) / 512 - 4,
    (lastTwo & 4095) / 512 - 4,
  ]);
});
