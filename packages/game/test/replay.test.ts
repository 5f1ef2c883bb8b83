import { describe, expect, test } from "vitest";
import { formatReplay, parseReplay, verifyReplay, withoutLogs } from "../src";
import { digits, sampleReplay } from "./support";

function edited(edit) {
  const replay = sampleReplay();
  edit(replay);
  return replay;
}

describe("reading a replay", () => {
  const pretty = JSON.stringify(
    edited((replay) => Object.assign(replay.players[0], { name: "Ада 🦆" })),
    null,
    2,
  );
  test.each([
    ["CRLF", Buffer.from(pretty.replaceAll("\n", "\r\n"))],
    ["a byte-order mark", Buffer.from(`\uFEFF${pretty}`)],
    ["UTF-16", Buffer.from(`\uFEFF${pretty}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${pretty}`, "utf16le").swap16()],
    ["UTF-16 without a mark", Buffer.from(pretty, "utf16le")],
  ])("with %s it is the same", (_, bytes) => {
    expect(parseReplay(bytes)).toEqual(JSON.parse(pretty));
  });

  test("cut anywhere, it is called truncated", () => {
    const text = formatReplay(sampleReplay()).trim();
    for (let length = 1; length < text.length; length++)
      expect(() => parseReplay(text.slice(0, length))).toThrow("truncated");
  });

  test.each([
    ["", "the file is empty"],
    ["hello", "it is not JSON"],
    ["null", "not an Arena replay"],
    ['{"a":1,}', "not valid JSON"],
    [
      formatReplay(edited((replay) => Object.assign(replay, { version: 2 }))),
      "format version 2, which is newer",
    ],
    [formatReplay(edited((replay) => replay.players.pop())), "players should have 2 items"],
    [
      formatReplay(edited((replay) => replay.players[1].actions.push({}))),
      "players[1].actions[3] should be a number or text",
    ],
    [formatReplay(edited((replay) => delete replay.seeds)), "seeds is missing"],
  ])("bad file %# names its cause", (text, cause) => {
    expect(() => parseReplay(text)).toThrow(cause);
  });
});

describe("verifying a replay", () => {
  test("a true one has no problems", () => {
    expect(verifyReplay(digits, sampleReplay())).toEqual([]);
  });

  const fault = { kind: "crash", turn: 1, message: "" };
  test.each([
    [
      (replay) => Object.assign(replay.players[0], { score: 3 }),
      '"ada" a score of 3, but its actions give 2',
    ],
    [
      (replay) => Object.assign(replay, { winner: 1 }),
      'a win for "bob", but its actions give a win for "ada"',
    ],
    [(replay) => replay.players[1].actions.splice(1, 1, 11), 'action of "bob" on turn 1 is illegal'],
    [(replay) => replay.players[1].actions.pop(), '3 turns, but 2 actions for "bob"'],
    [(replay) => Object.assign(replay.settings, { turns: 4 }), "before the match ends"],
    [(replay) => Object.assign(replay.settings, { turns: 2 }), "the match ends after 2"],
    [(replay) => Object.assign(replay.players[1], { fault }), "said to forfeit on turn 1"],
    [(replay) => Object.assign(replay, { seed: "other" }), "do not come from its match seed"],
    [(replay) => Object.assign(replay, { rulesVersion: 2 }), "version 2 of the rules"],
  ])("edit %# is found", (edit, problem) => {
    expect(verifyReplay(digits, edited(edit)).join(" ")).toContain(problem);
  });
});

test("a replay without logs has none in its faults either", () => {
  const fault = { kind: "crash", turn: 0, message: "it exited.\nIts log ends with:\n  secret" };
  const replay = edited(({ players }) =>
    Object.assign(players[0], { fault, log: [{ turn: 0, text: "secret" }] }),
  );
  expect(formatReplay(withoutLogs(replay))).not.toContain("secret");
  expect(withoutLogs(replay).players[0].fault.message).toBe("it exited.");
});
