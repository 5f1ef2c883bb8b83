import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkConformance, formatTimeControl, parseTimeControl, Random, resolveSettings } from "../src";
import { LogBook } from "../src/internal";
import { sha256 } from "../src/sha256";
import { digits } from "./support";

test("sha256 agrees with Node's", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 200, size: "max" });
  fc.assert(
    fc.property(text, (value) =>
      Buffer.from(sha256(value).buffer).swap32().equals(createHash("sha256").update(value).digest()),
    ),
    { seed: 1, numRuns: 300 },
  );
});

describe("Random", () => {
  test("is sfc32, as computed with whole numbers of any size", () => {
    const seed = 2n ** 52n + 123_456_789_012n;
    const mask = 0xffffffffn;
    let [a, b, c, counter] = [0n, seed & mask, seed >> 32n, 1n];
    const expected = Array.from({ length: 112 }, () => {
      const result = (a + b + counter++) & mask;
      [a, b, c] = [b ^ (b >> 9n), (c * 9n) & mask, (((c << 21n) | (c >> 11n)) + result) & mask];
      return Number(result) / 2 ** 32;
    }).slice(12);
    const random = new Random(Number(seed));
    expect(expected.map(() => random.next())).toEqual(expected);
  });

  test("shuffles three items into each order equally often", () => {
    const random = new Random(1);
    const counts = {};
    for (let trial = 0; trial < 6000; trial++) {
      const order = random.shuffled("abc").join("");
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(6);
    const chiSquare = Object.values(counts).reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(chiSquare).toBeLessThan(20.52); // the 99.9th percentile with 5 degrees of freedom
  });
});

test("settings are read as people type them, and mistakes are named", () => {
  expect(resolveSettings(digits, { " Turns": "25,000", loud: "YES" })).toEqual({ turns: 25_000, loud: true });
  expect(() => resolveSettings(digits, { trns: 1 })).toThrow("Did you mean turns?");
  for (const turns of ["", "1.5", "1,5", 0, true, null])
    expect(() => resolveSettings(digits, { turns })).toThrow("from 1 to 50,000");
  expect(() => resolveSettings(digits, { loud: "maybe" })).toThrow("true or false");
});

test("time controls are read in seconds", () => {
  expect(parseTimeControl("10+0.002")).toEqual({ bankMs: 10_000, incrementMs: 2 });
  expect(["5", "0 + .1", "NONE"].map((text) => formatTimeControl(parseTimeControl(text)))).toEqual([
    "5+0",
    "0+0.1",
    "none",
  ]);
  for (const text of ["", "0+0", "-1", "fast", "1+2+3"])
    expect(() => parseTimeControl(text)).toThrow("BANK+INCREMENT");
});

describe("a log", () => {
  function written(...chunks) {
    const book = new LogBook();
    for (const [turn, text] of chunks) book.write(turn, text);
    return book.close();
  }

  test("is placed by arrival until a turn is stated", () => {
    const { log } = written([-1, "he"], [-1, "llo\r\n"], [9, "@turn 3\na\nb\n@turn x\nlast"]);
    expect(log).toEqual([
      { turn: -1, text: "hello" },
      { turn: 3, text: "a\nb\n@turn x\nlast" },
    ]);
  });

  test.each([
    ["one line", "x"],
    ["empty lines", "\n"],
  ])("of a megabyte in %s keeps its start and end", (_, filler) => {
    const text = written([0, `start${filler.repeat(2 ** 20)}end`])
      .log.map((entry) => entry.text)
      .join("");
    expect(text).toMatch(/^start.*were cut from the log here.*end$/s);
    expect(text.length).toBeLessThan(140_000);
  });

  test("yields drawings and parameters, capped, and keeps what it cannot read", () => {
    const square = '@draw {"shape":"square","x":1,"y":2}\n';
    const bad =
      '@draw {"shape":"square","x":1,"y":2,"color":"url(x)"}\n@draw {"shape":"line","x":1,"y":2}\n@param p 9 0 1';
    const { log, drawings, parameters } = written(
      [0, square.repeat(300)],
      [1, `${square}@param depth 2 1 3.5\n${bad}\n`],
    );
    expect(drawings).toHaveLength(257);
    expect(drawings[256]).toEqual({ turn: 1, shape: "square", x: 1, y: 2 });
    expect(parameters).toEqual([{ name: "depth", default: 2, min: 1, max: 3.5 }]);
    expect(log[0].text).toContain(`${bad}\n[44 drawings were cut`);
  });
});

describe("the conformance check", () => {
  const check = (changes) =>
    checkConformance(
      { ...digits, ...changes },
      { randomAction: (_, random) => random.int(10), settings: { turns: 30 } },
    );

  test("passes a sound game", () => {
    expect(check({})).toEqual([]);
  });

  let calls = 0;
  test.each([
    [{ createState: () => ({ scores: [calls++, 0] }) }, "two different matches"],
    [{ parseView: () => {} }, "parseView does not restore"],
    [{ parseAction: () => 1 }, "parseAction does not restore"],
    [{ checkAction: () => undefined }, "checkAction accepts undefined"],
    [{ resolve: () => null.field }, "the game threw TypeError"],
    [
      {
        fillView: (state, _, view) => Object.assign(view, { score: 0, shared: state.scores }),
        parseView: (fields, view) => Object.assign(view, { shared: JSON.parse(fields[0]) }),
        formatView: (view) => JSON.stringify(view.shared),
        score: () => 0,
      },
      "changes its view changes the match",
    ],
  ])("finds breach %#", (changes, problem) => {
    expect(check(changes).join(" ")).toContain(problem);
  });
});
