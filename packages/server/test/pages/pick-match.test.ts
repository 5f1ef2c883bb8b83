import { expect, test } from "vitest";
import { pickMatch } from "../../src/pages/projector/pick-match";

/** "a-b" is a match of a and b. After it, "!" is a forfeit and "?" a replay that is no longer kept. */
function matchesOf(text: string) {
  return text.split(" ").map(([first, , second, mark], index) => ({
    id: index + 1,
    hasReplay: mark !== "?",
    players: [
      { name: first, fault: mark === "!" ? { kind: "crash", turn: 0 } : null },
      { name: second, fault: null },
    ],
  }));
}

/** The room's ladder. Capitals are house bots, and x and y are in another group. */
const STANDINGS = [..."abcdefHJ"].map((name) => ({ name, isHouse: name < "a" }));

test.each([
  ["nothing that only another group's entrants played", "x-y x-H", [], undefined],
  ["the room's own entrants before another group's", "a-x b-c", [], 2],
  ["the newest of equals", "a-b c-d", [], 1],
  ["entrants before house bots", "H-J a-H a-b", [], 3],
  [
    "those who have waited longest",
    "a-b c-d e-f",
    [
      ["a", 2],
      ["b", 2],
      ["c", 1],
      ["d", 1],
      ["e", 3],
    ],
    2,
  ],
  ["a whole match before a forfeit", "a-b! a-H", [], 2],
  ["anything new before a repeat", "a-b H-J!", [[1, 1]], 2],
  [
    "the oldest repeat, when all have been on",
    "a-b c-d",
    [
      [1, 2],
      [2, 1],
    ],
    2,
  ],
  ["nothing without a replay", "a-b?", [], undefined],
])("the projector picks %s", (_, matches, seen, id) => {
  expect(pickMatch(matchesOf(matches), new Map(seen), STANDINGS)?.id).toBe(id);
});
