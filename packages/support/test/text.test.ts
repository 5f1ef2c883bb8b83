import { expect, test } from "vitest";
import { countOf, formatCount, formatPlace, quoteDifference } from "../src/text";

test("a late difference between long answers is what is quoted", () => {
  const same = "move 0 1 2 0 ".repeat(30);
  const [first, second] = quoteDifference(`${same}move 7 9 9 0 ${same}`, `${same}move 7 9 8 0 ${same}`);
  expect(first).toMatch(/^"….*move 7 9 9 0.*…"$/);
  expect(second).toMatch(/^"….*move 7 9 8 0.*…"$/);
  expect(quoteDifference(same, `${same}cancel 3`)[1]).toMatch(/cancel 3"$/);
  expect(quoteDifference("pass", 4)).toEqual(['"pass"', "4"]);
});

test.each([
  [999, "999"],
  [1234567, "1,234,567"],
  [-25000, "-25,000"],
  [0.3333, "0.3333"],
  [1234.5678, "1,234.5678"],
])("%d is written as %s", (number, text) => {
  expect(formatCount(number)).toBe(text);
});

test("a noun agrees with its count", () => {
  expect([countOf(0, "bot"), countOf(1, "bot"), countOf(2000, "match", "matches")]).toEqual([
    "0 bots",
    "1 bot",
    "2,000 matches",
  ]);
});

test("places are written as in English", () => {
  expect([1, 2, 3, 4, 10, 11, 12, 13, 21, 102, 111].map((place) => formatPlace(place, false)).join(" ")).toBe(
    "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 102nd 111th",
  );
});
