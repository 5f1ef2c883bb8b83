import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { keptBuild } from "../../../test/support/kept-builds";
import { findProgram, testWith } from "../../../test/support/programs";
import {
  act,
  testBouldersProbe,
  testOwnNames,
  testQuietTurns,
  testTerminal,
  testToonSplatProbe,
} from "./kits/contract";
import { boulders, compile, drive, inputsOf, kit, probe } from "./kits/drive";

const withCompiler = testWith("compiler");
const watchesStdio = process.platform !== "win32";
const grader = kit("boulders", "cpp", "grader.cpp");
const includes = ["boulders", "toonsplat"].map((game) => `-I${kit(game, "cpp")}`);
let folder: string;
const built = (name) => join(folder, name);
const program = (name) => () => ({ words: [built(`${name}.exe`)] });

/** Any warning fails it. Between them, its steps cover C++11 to C++20. */
function build(out) {
  const object = (name, source, ...flags) =>
    compile(...includes, ...flags, "-c", source, "-o", join(out, name));
  object("grader.o", grader, "-std=c++20", "-O2");
  object("portable.o", grader, "-std=c++11", "-DARENA_PORTABLE_LOG");
  object("boulders.o", probe("boulders_probe.cpp"), "-std=c++11", "-O2");
  object("toonsplat.o", probe("toonsplat_probe.cpp"), "-std=c++17");
  object("own_names.o", probe("own_names.cpp"), "-std=c++14");
  const link = (name, ...objects) =>
    compile(...objects.map((one) => join(out, one)), "-s", "-o", join(out, `${name}.exe`));
  link("boulders", "boulders.o", "grader.o");
  link("portable", "boulders.o", "portable.o");
  link("toonsplat", "toonsplat.o", "grader.o");
  link("own_names", "own_names.o", "grader.o");

  const starters = ["boulders", "toonsplat"].map((game) => kit(game, "cpp", "starter.cpp"));
  for (const standard of ["c++11", "c++14", "c++20"])
    compile(`-std=${standard}`, "-DARENA_SEARCH", "-Wshadow", "-fsyntax-only", ...starters);
}

beforeAll(() => {
  if (findProgram("compiler")) folder = keptBuild("compiler", inputsOf(import.meta.filename, "cpp"), build);
});

describe("the Boulders kit", () => {
  testBouldersProbe(withCompiler, program("boulders"));
  if (watchesStdio) testQuietTurns(withCompiler, program("boulders"));
  testTerminal(testWith("compiler", "python", "shell"), program("boulders"));

  withCompiler("lets a bot send standard error to a file with freopen", () => {
    const cwd = folderWith();
    expect(drive(program("boulders")(), boulders(act("reopen")), cwd).status).toBe(0);
    expect(readFileSync(join(cwd, "debug.txt"), "utf8")).toMatch(/^game 0\s+game 1\s+game 2\s+$/);
  });
});

describe("the Boulders kit with the portable log", () => {
  testBouldersProbe(withCompiler, program("portable"));

  withCompiler("states every turn", () => {
    expect(drive(program("portable")(), boulders()).stderr).toMatch(/@turn 0.*@turn 1.*@turn 2/s);
  });
});

describe("the ToonSplat kit", () => {
  testToonSplatProbe(withCompiler, program("toonsplat"));
  testOwnNames(withCompiler, program("own_names"));
});

withCompiler("a stripped bot holds its game's marker, and no other", () => {
  for (const game of ["boulders", "toonsplat"]) {
    const bytes = readFileSync(built(`${game}.exe`), "latin1");
    expect([...new Set(bytes.match(/arena-kit:\w*./gs))]).toEqual([`arena-kit:${game}\0`]);
  }
});

test("both games have the same grader.cpp and judge.py, so one folder can hold bots for both", () => {
  const read = (...path) => readFileSync(kit(...path), "utf8");
  expect(read("toonsplat", "cpp", "grader.cpp")).toBe(read("boulders", "cpp", "grader.cpp"));
  expect(read("toonsplat", "python", "judge.py")).toBe(read("boulders", "cpp", "judge.py"));
});
