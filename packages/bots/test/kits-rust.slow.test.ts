import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect } from "vitest";
import { keptBuild } from "../../../test/support/kept-builds";
import { findProgram, testWith } from "../../../test/support/programs";
import { testBouldersProbe, testOwnNames, testTerminal, testToonSplatProbe } from "./kits/contract";
import { inputsOf, kit, probe } from "./kits/drive";

const GAMES = ["boulders", "toonsplat"];
const test = testWith("rust");
let folder: string;
const built = (game) => join(folder, `${game}.exe`);
const program = (game) => () => ({ words: [built(game)] });

/** Any warning fails it. The starters are checked in the newest edition that this compiler has. */
function build(cwd) {
  const rustc = (...words) => execFileSync(findProgram("rust"), ["-Dwarnings", ...words], { cwd }).toString();
  const edition = Number(/^rustc 1\.(\d+)/.exec(rustc("--version"))[1]) >= 85 ? 2024 : 2021;
  for (const game of GAMES) {
    cpSync(kit(game, "rust"), cwd, { recursive: true });
    cpSync(probe(`${game}_probe.rs`), join(cwd, `${game}_probe.rs`));
    rustc("--edition=2021", "-Cstrip=symbols", `${game}_probe.rs`, "-o", `${game}.exe`);
    rustc(`--edition=${edition}`, "--emit=metadata", kit(game, "rust", "starter.rs"));
  }
  cpSync(probe("own_names.rs"), join(cwd, "own_names.rs"));
  rustc("--edition=2021", "own_names.rs", "-o", "own_names.exe");
}

beforeAll(() => {
  if (findProgram("rust")) folder = keptBuild("rust", inputsOf(import.meta.filename, "rust"), build);
});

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
