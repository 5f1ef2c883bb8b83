import { boulders, toonsplat } from "@arena/bots";
import { Random } from "@arena/game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compare, findCandidates } from "../src/copies/compare";
import { readGiven, readSources } from "../src/copies/sources";
import { tokenize } from "../src/copies/tokens";
import { KITS, starterFiles } from "../src/core/kits";
import { disguised, original, PROGRAMS } from "./copied-bots";

const SEEDED = { seed: 29, numRuns: 300 };
const given = readGiven(toonsplat);
const read = (file, text) => readSources({ [file]: Buffer.from(text) }, given);
const scoreOf = (file, one, other) => compare(read(file, one).code, read(file, other).code).score;
const starterOf = (file, game = toonsplat) => String(starterFiles(game, file)[0][1]);

test.each(Object.keys(PROGRAMS))(
  "%s is still a copy with other names, numbers, comments, layout and order",
  (file) => {
    expect(scoreOf(file, original(file), disguised(file))).toBeGreaterThan(0.95);
  },
);

describe.each(KITS.map(({ file }) => file))("the starter of %s", (file) => {
  const starter = starterOf(file);
  const [comment, first, second] = PROGRAMS[file.replace("MyBot", "Bot")];

  test("is unchanged with a name on top and other line ends, but not with another number", () => {
    const saved = `\ufeff${comment} Ada, 9B\n${starter}`.replaceAll("\n", "\r\n");
    expect(read(file, saved)).toMatchObject({ isStarter: true, code: { ownTokens: 0 } });
    expect(read(file, starter.replace(/(?<== )0/, "1")).isStarter).toBe(false);
  });

  test("makes no copies of two who have added different code, and hides none who have added the same", () => {
    expect(scoreOf(file, `${starter}\n${first}`, `${starter}\n${second}`)).toBe(0);
    expect(scoreOf(file, `${starter}\n${first}\n${second}`, `${second}\n${first}`)).toBeGreaterThan(0.8);
  });
});

test("a kit that is pasted into a bot does not count", () => {
  const [, [, kit]] = starterFiles(toonsplat, "bot.py");
  expect(read("bot.py", kit).code.ownTokens).toBe(0);
});

test("padding a copy, or splitting it into files, hides nothing", () => {
  const [, first, second] = PROGRAMS["bot.py"];
  const files = {
    "a.py": second,
    "b.py": starterOf("bot.py", boulders).repeat(9),
    "c.py": first,
    "x.bin": "\0\u0001",
  };
  const copy = readSources(
    Object.fromEntries(Object.entries(files).map(([k, v]) => [k, Buffer.from(v)])),
    given,
  );
  const { score, shares } = compare(read("bot.py", original("bot.py")).code, copy.code);
  expect([score > 0.95, shares[1] < 0.3, copy.files.length]).toEqual([true, true, 3]);
});

test("two tables of numbers are not alike", () => {
  const table = (step) => `WEIGHTS = [${Array.from({ length: 500 }, (_, index) => index * step)}]`;
  expect(scoreOf("bot.py", table(3), table(7))).toBe(0);
});

test("among 600 entries, a few pairs for each are compared, and those link every copy, even 100 of one bot", () => {
  const random = new Random(29);
  const word = () => `${random.pick([..."abcde"])} ${random.pick([..."+-*/%<>=&|.["])}`;
  const texts = Array.from({ length: 450 }, () => Array.from({ length: 60 }, word).join(" "));
  const sourceOf = (index) => (index < 450 ? index : index < 500 ? index - 449 : 0);
  const codes = Array.from({ length: 600 }, (_, index) => read("bot.py", texts[sourceOf(index)]).code);
  const candidates = findCandidates(codes);
  const copies = candidates.filter(([a, b]) => compare(codes[a], codes[b]).score > 0.3);
  expect(candidates.length).toBeLessThanOrEqual(5 * 600);
  expect(copies.filter(([a, b]) => sourceOf(a) !== sourceOf(b))).toEqual([]);
  expect(new Set(copies.flat()).size).toBe(2 * 50 + 101);
});

describe("tokens", () => {
  const pieces = [
    '"',
    "'",
    "`",
    "/*",
    "*/",
    "//",
    "#",
    '"""',
    "\\",
    "\n",
    " ",
    "x",
    "1",
    "(",
    "import ",
    "é",
  ];
  const anyCode = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60 });

  test("lie in order, each at its own place in any text", () => {
    const property = fc.property(fc.constantFrom(...Object.keys(PROGRAMS)), anyCode, (file, code) => {
      let end = 0;
      for (const { start, text } of tokenize(file, code)) {
        expect([start >= end, code.startsWith(text, start)]).toEqual([true, true]);
        end = start + text.length;
      }
    });
    fc.assert(property, SEEDED);
  });

  test("are the same with any comment or spaces between them", () => {
    const words = fc.array(fc.constantFrom("x", "+", "1", "(", "if", '"a // b"', '"/*#"'));
    const textsOf = (file, code) => tokenize(file, code).map(({ text }) => text);
    const property = fc.property(words, fc.string(), (code, comment) => {
      for (const [file, [sign]] of Object.entries(PROGRAMS))
        expect(textsOf(file, code.join(` ${sign} ${comment}\n\t`))).toEqual(textsOf(file, code.join(" ")));
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ["bot.py", "import ("],
    ["bot.py", '"\\'],
    ["bot.ts", "/* "],
    ["bot.rs", "use a\n"],
    ["bot.cpp", "name + other * "],
  ])("are read from a megabyte of %s that repeats %j, as far as the limit", (file, piece) => {
    expect(read(file, `x = 1\n${piece.repeat(2 ** 20 / piece.length)}`).isCut).toBe(true);
  });
});
