import { expect, test } from "vitest";
import { statusOf } from "../src/entrants/status";
import { script, startContest } from "./support";

const PLAYING = {
  phase: "open",
  isDisqualified: false,
  isFinalist: true,
  isFieldFixed: false,
  version: { id: 9, number: 2 },
  isLost: false,
  checking: undefined,
  newest: { number: 2, status: "accepted" },
  isSittingOut: false,
  place: null,
};
const CHECKING = { number: 3, problem: null, isLost: false };
const OVER = { phase: "over", isFieldFixed: true };

// These are the states that a contest played in a test does not reach, or does not stay in.
test.each([
  [{ checking: CHECKING }, "playing", "Version 2 plays for you. Version 3 is being checked."],
  [{ phase: "closed", checking: CHECKING }, "finalist", "with version 2 so far. Version 3 is being checked."],
  [
    { version: null, checking: { ...CHECKING, problem: "No Java." } },
    "checking",
    "Version 3 is waiting for its check.",
  ],
  [{ ...OVER, version: null, checking: CHECKING }, "left out", "before version 3 had a verdict"],
  [{ isSittingOut: true }, "sitting out", "cannot play it just now"],
  [{ isSittingOut: true, phase: "finals" }, "finalist", "Version 2 goes to the finals."],
  [{ isLost: true, phase: "closed" }, "sitting out", "Hand in the same file again."],
  [OVER, "left out", "Version 2 could not be played"],
  [{ ...OVER, place: { rank: 12, among: 30, isShared: false } }, "12th place", "You came 12th of 30"],
  [{ ...OVER, place: { rank: 22, among: 30, isShared: true } }, "joint 22nd place", "joint 22nd of 30"],
])("an entrant with %j is %s", (facts, label, words) => {
  expect(statusOf({ ...PLAYING, ...facts })).toMatchObject({ label, text: expect.stringContaining(words) });
});

test("in a freeze, the version that plays is named however old it is, and its rating stays hidden", async () => {
  const contest = await startContest({ freeze: new Date(0), quotas: { uploadsPerMinute: 20 } });
  const [ada] = await contest.enter({ ada: script(1) });
  for (let count = 0; count < 8; count++) await ada.upload(`Draft ${count}`, "notes.txt");
  const { versions, status, playing } = await ada.get("/api/versions?limit=8");
  expect(versions.map(({ number }) => number)).not.toContain(1);
  expect(status).toMatchObject({ kind: "playing", version: { number: 1 } });
  expect(playing).toMatchObject({ number: 1, rating: null });
});
