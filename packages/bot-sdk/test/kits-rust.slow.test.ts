import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { findProgram, testWith } from "../../../test/support/programs";
import { testBouldersProbe, testOwnNames, testTerminal, testToonSplatProbe } from "./kits/contract";
import { kit, probe } from "./kits/drive";

const GAMES = ["boulders", "toonsplat"];
const test = testWith("rust");
const folder = mkdtempSync(join(tmpdir(), "arena-test-"));
const built = (game) => join(folder, `${game}.exe`);
const program = (game) => () => ({ words: [built(game)] });
const rustc = (...words) =>
  execFileSync(findProgram("rust"), ["-Dwarnings", ...words], { cwd: folder }).toString();

beforeAll(() => {
  if (!findProgram("rust")) return;
  for (const game of GAMES) {
    cpSync(kit(game, "rust"), folder, { recursive: true });
    cpSync(probe(`${game}_probe.rs`), join(folder, `${game}_probe.rs`));
    rustc("--edition=2021", "-Cstrip=symbols", `${game}_probe.rs`, "-o", built(game));
  }
  cpSync(probe("own_names.rs"), join(folder, "own_names.rs"));
  rustc("--edition=2021", "own_names.rs", "-o", built("own_names"));
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("the Boulders kit", () => {
  testBouldersProbe(test, program("boulders"));
  testTerminal(testWith("rust", "python", "shell"), program("boulders"));
});

describe("the ToonSplat kit", () => {
  testToonSplatProbe(test, program("toonsplat"), { checksModes: true });
  testOwnNames(test, program("own_names"));
});

test("a stripped bot holds its game's marker, and no other", () => {
  for (const game of GAMES) {
    expect([...new Set(readFileSync(built(game), "latin1").match(/arena-kit:\w*./gs))]).toEqual([
      `arena-kit:${game}\0`,
    ]);
  }
});

test("the starters have no warnings in the newest edition that this compiler has", () => {
  const edition = Number(/^rustc 1\.(\d+)/.exec(rustc("--version"))[1]) >= 85 ? 2024 : 2021;
  for (const game of GAMES) {
    expect(() =>
      rustc(`--edition=${edition}`, "--emit=metadata", kit(game, "rust", "starter.rs")),
    ).not.toThrow();
  }
});
