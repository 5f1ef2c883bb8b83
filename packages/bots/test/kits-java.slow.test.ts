import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect } from "vitest";
import { keptBuild } from "../../../test/support/kept-builds";
import { findProgram, testWith } from "../../../test/support/programs";
import {
  testBouldersProbe,
  testOwnNames,
  testQuietTurns,
  testTerminal,
  testToonSplatProbe,
} from "./kits/contract";
import { drive, inputsOf, kit, probe } from "./kits/drive";

const test = testWith("java");
let folder: string;
const FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "--add-opens=java.base/java.lang=ALL-UNNAMED"];
const program = (name) => () => ({
  words: [join(dirname(findProgram("java")), "java"), ...FLAGS, "-cp", folder, name],
});

const UNIT_TEST = `public class UnitTest {
  public static void check() { System.out.println(new BouldersProbe().play(new BouldersBot.View(300))); }
  public static void main(String[] args) throws Exception { UnitTest.class.getMethod("check").invoke(null); }
}`;

function build(out) {
  writeFileSync(join(out, "UnitTest.java"), UNIT_TEST);
  const sources = [
    kit("boulders", "java", "ArenaKit.java"),
    kit("boulders", "java", "BouldersBot.java"),
    kit("toonsplat", "java", "ToonSplatBot.java"),
    probe("BouldersProbe.java"),
    probe("ToonSplatProbe.java"),
    probe("OwnNames.java"),
    join(out, "UnitTest.java"),
  ];
  const flags = ["--release", "11", "-Xlint:all,-options", "-Werror", "-XDstringConcat=inline"];
  execFileSync(findProgram("java"), ["-J-XX:TieredStopAtLevel=1", ...flags, "-d", out, ...sources]);
}

beforeAll(() => {
  if (findProgram("java")) folder = keptBuild("java", inputsOf(import.meta.filename, "java"), build);
});

describe("the Boulders kit", () => {
  testBouldersProbe(test, program("BouldersProbe"));
  testQuietTurns(test, program("BouldersProbe"));
  testTerminal(testWith("java", "python", "shell"), program("BouldersProbe"));

  test("leaves a test runner's input and output alone", () => {
    expect(drive(program("UnitTest")(), ["no greeting"])).toMatchObject({
      answers: ["7"],
      stderr: "",
      status: 0,
    });
  });
});

describe("the ToonSplat kit", () => {
  testToonSplatProbe(test, program("ToonSplatProbe"), { checksModes: true });
  testOwnNames(test, program("OwnNames"));
});
