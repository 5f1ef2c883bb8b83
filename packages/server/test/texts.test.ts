import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nameKey, parseName } from "../src/accounts/names";
import { diskName, shownName } from "../src/versions/file-name";

const SEEDED = { seed: 16, numRuns: 500 };
const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 300, size: "max" }),
  fc.string({ unit: fc.constantFrom(..."./\\ -()1aİß\n\0e\u0301\u200d", "con", ".py") }),
);

test("a name's key is the same in any letter case and Unicode form", () => {
  const property = fc.property(fc.oneof(anyText, fc.string({ unit: "grapheme" })), (text) => {
    for (const form of [text.normalize("NFD"), text.normalize("NFC"), text.toLowerCase(), ` ${text} `])
      expect(nameKey(form)).toBe(nameKey(text));
  });
  fc.assert(property, SEEDED);
  expect(["ΟΔΟΣ", "οδοσ", "ẞ", "ﬁ"].map(nameKey)).toEqual(["οδος", "οδος", "ss", "fi"]);
  expect(parseName("  Zoe\u0308 \t 李 ")).toBe("Zo\u00eb 李");
});

describe("an upload's name", () => {
  test.each([
    ["C:\\Users\\ada\\My Bot.PY", "My Bot.PY", "My_Bot.py"],
    ["MyBot (2).java", "MyBot (2).java", "MyBot.java"],
    ["../../робот.cpp", "робот.cpp", "робот.cpp"],
    ["-o@depth=3.v2.c++", "-o@depth=3.v2.c++", "o_depth_3_v2.c++"],
    ["NUL.ts", "NUL.ts", "bot.ts"],
    [".py", ".py", "bot.py"],
    ["", "bot", "bot"],
  ])("%j is shown as %j and stored as %j", (sent, shown, stored) => {
    expect([shownName(sent), diskName(shown)]).toEqual([shown, stored]);
  });

  test("is always stored as one plain name that a disk can hold", () => {
    const property = fc.property(anyText, (sent) => {
      const stored = diskName(shownName(sent));
      expect(stored).toMatch(/^[\p{L}\p{N}_][\p{L}\p{N}_-]*(\.[a-z\d+]+)?$/u);
      expect(Buffer.byteLength(stored)).toBeLessThan(256);
    });
    fc.assert(property, SEEDED);
  });
});
