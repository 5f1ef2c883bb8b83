import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { readTournamentFile } from "../src/commands/tournament/options";
import { matchesCsv, standingsCsv } from "../src/results/csv";

const CONTEST = `# The spring contest
game = "boulders"
entries = ["bots", "Zoë=random"]
rounds = 4
format = "Round Robin"
seed = 0
out = "results"
skip-broken = true
time = "5+0.01"
memory = "256"

[settings]
games = 6000
`;

describe("a tournament's file", () => {
  test.each([
    ["UTF-8", CONTEST],
    ["CRLF and a byte-order mark", `\uFEFF${CONTEST.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${CONTEST}`, "utf16le")],
  ])("is read in %s, with paths relative to it", async (_, content) => {
    const folder = folderWith({ "contest.toml": content });
    expect(await readTournamentFile(join(folder, "contest.toml"))).toStrictEqual({
      cwd: folder,
      game: "boulders",
      entries: ["bots", "Zoë=random"],
      rounds: 4,
      format: "round-robin",
      seed: "0",
      out: join(folder, "results"),
      skipBroken: true,
      time: "5+0.01",
      memoryMb: 256,
      settings: { games: 6000 },
    });
  });

  test("keeps every digit of a long seed", async () => {
    const folder = folderWith({ "c.toml": "seed = 9007199254740993" });
    expect((await readTournamentFile(join(folder, "c.toml"))).seed).toBe("9007199254740993");
  });

  test.each([
    ["ronds = 4", 'there is no key "ronds". Did you mean rounds?'],
    ["skip_broken = true", "Did you mean skip-broken?"],
    ["games = 5000", "go under [settings]"],
    ['rounds = "many"', 'rounds must be a whole number from 1 to 1,000,000, got "many"'],
    ["rounds = 0", "rounds must be a whole number from 1"],
    ['entries = "bots"', "entries must be a list"],
    ['entries = ["a", 7]', "entries[1] must be text in quotes"],
    ['format = "swis"', 'format cannot be "swis". Did you mean swiss?'],
    ['time = "soon"', "time: expected a time control"],
    ['[settings]\nentries = ["a"]', "Move it above [settings]"],
    ["\ngame = boulders", "line 2 is not valid TOML"],
    ['seed = ""', 'seed must be a whole number, or text that is not empty, got "".'],
    ["seed = 1.5", "seed must be a whole number, or text that is not empty, got 1.5."],
    ["game = “boulders”", "straight quotes"],
    ['out = "C:\\Users\\ada"', "Write paths with /"],
    [`# ${"x".repeat(1 << 20)}`, "the limit is 1 MB"],
  ])("names mistake %#", async (content, message) => {
    const path = join(folderWith({ "c.toml": content }), "c.toml");
    const error = await readTournamentFile(path).catch((thrown) => thrown);
    expect(error.name).toBe("InputError");
    expect(error.message).toContain(`${path}: `);
    expect(error.message).toContain(message);
  });
});

describe("CSV", () => {
  const rating = { elo: -12.34, low: -50, high: 25.5 };
  const standing = {
    rank: 1,
    points: 1.5,
    wins: 1,
    draws: 1,
    losses: 0,
    forfeits: 0,
    margin: -3.25,
    rating,
    nash: null,
  };

  test.each([
    ["Зоя 🙂", "Зоя 🙂"],
    ['a, "b"', '"a, ""b"""'],
    ["=1+1", "'=1+1"],
    ["-2+3", "'-2+3"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["\t=1+1", "' =1+1"],
    ["a\n=1+1", "a =1+1"],
    ["007", "'007"],
    ["3/4", "'3/4"],
    ["20231234", "20231234"],
  ])("keeps the name %j as text, and negative numbers as numbers", (name, cell) => {
    expect([...standingsCsv([{ ...standing, name }])]).toEqual([
      "\uFEFFrank,name,points,wins,draws,losses,forfeits,margin,elo,elo_low,elo_high,nash_weight,nash_rating,placed_by,tie_break\r\n",
      `1,${cell},1.5,1,1,0,0,-3.25,-12.3,-50,25.5,,,,\r\n`,
    ]);
  });

  test.each([
    ["12345678901234567890123456789012", "'12345678901234567890123456789012"],
    ["12345678901234567890123456789e12", "'12345678901234567890123456789e12"],
    ["a2345678901234567890123456789012", "a2345678901234567890123456789012"],
  ])("keeps the seed %s as text", (seed, cell) => {
    const faults = [null, { kind: "crash", turn: 3, message: "it threw.\nsecret log" }];
    const match = {
      stage: "final",
      round: 0,
      seed,
      names: ["a", "b"],
      scores: [-1, 2],
      winner: 0,
      turns: 3,
      faults,
      replay: null,
    };
    expect([...matchesCsv([match])][1]).toBe(`final,0,a,b,-1,2,a,3,,crash,${cell},\r\n`);
  });
});
