import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { createStarter, runTournament } from "@arena/runner";
import fc from "fast-check";
import { test as always, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { outlineJava } from "../src/languages/java/sources";
import { dateFile, firstMove, javaBot, seatOf } from "./language-bots";
import { SHORT } from "./support";

const test = testWith("java");
const boxed = testWith("java", "bubblewrap");

const bare = (move, top = "") => `${top} public class Main {
  public static void main(String[] args) {
    for (var lines = new java.util.Scanner(System.in); lines.hasNextLine(); ) {
      String line = lines.nextLine();
      if (line.startsWith("start")) System.out.println("ready");
      if (line.startsWith("turn")) System.out.println(${move});
    }
  }
}`;

const TROUBLES = `switch ((int) act) {
      case 0: return view.theirHistory.get(5);
      case 1: return play(view) + 1;
      case 2: while (true) kept.add(new long[1 << 20]);
      default: kept.add(new long[40 << 20]); new java.security.SecureRandom().nextInt(); return 3; }
  } final double act = param("act", 0, 0, 3); final java.util.List<long[]> kept = new java.util.ArrayList<>(); {`;

boxed.each([
  [0, /^it threw IndexOutOfBoundsException: Index.* \(at Bot\.java:4\)\. /],
  [1, /^it threw StackOverflowError \(at Bot\.java:\d\)\. /],
  [2, /^it (seems to have run out of|used more than its 512 MB of) memory/],
  [3, /^3$/],
])("in the sandbox at the default memory, act %i ends in %s", async (act, outcome) => {
  const cwd = folderWith({ "Bot.java": javaBot(TROUBLES) });
  const settings = { games: 1, practice: true };
  const move = await firstMove(`Bot.java@act=${act}`, cwd, { isolation: "sandbox", settings, time: "60" });
  expect(String(move)).toMatch(outcome);
});

boxed("a class's Java plays however it is laid out, each entrant once and with the right file", async () => {
  const cwd = folderWith({
    "class/ada_1_Bot (2).java": `\ufeff${javaBot('return "é".length();').replaceAll("\n", "\r\n")}`,
    "class/maven/pom.xml": "<project/>",
    "class/maven/mvnw": "#!/bin/sh\n# Starts Maven.",
    "class/maven/src/main/java/org/school/bot/Mine.java": javaBot("return Moves.best(view);", {
      name: "Mine",
      top: "package org.school.bot; import org.school.kit.BouldersBot; import org.school.plan.*;",
    }),
    "class/maven/src/main/java/org/school/kit/BouldersBot.java": "an edited copy of the kit",
    "class/maven/src/main/java/org/school/plan/Moves.java": `package org.school.plan;
      public class Moves {
        public static int best(org.school.kit.BouldersBot.View view) {
          return new java.util.Scanner(Moves.class.getResourceAsStream("/move.txt")).nextInt();
        }
      }`,
    "class/maven/src/main/resources/move.txt": "2",
    "class/maven/src/test/java/MineTest.java": "import org.junit.Test; class MineTest {}",
    "class/flat/Main.java": bare("Helper.MOVE"),
    "class/flat/Helpers.java": "class Helper { static final int MOVE = 4; }",
    "class/flat/Draft.java": "class Draft { does not compile }",
    "class/flat/build.sh": "#!/bin/sh\njavac *.java",
  });
  const options = { game: boulders, cwd, settings: SHORT, rounds: 1, jobs: 1, isolation: "sandbox" };
  const { standings } = await runTournament({ ...options, entries: ["class"] });
  // 2 beats 1, 4 beats 2 and 1 beats 4, so each wins once only if each plays its own move.
  expect(standings.map(({ name, points, forfeits }) => [name, points, forfeits]).sort()).toEqual([
    ["ada_1_Bot (2)", 1, 0],
    ["flat", 1, 0],
    ["maven", 1, 0],
  ]);
});

test("one entrant's Java does not make a project of a class's folder", async () => {
  const cwd = folderWith({
    "class/Ada.java": javaBot("return 1;", { name: "Ada" }),
    "class/Ben.java": "class Ben extends BouldersBot {}",
    "class/Cy.java": " ".repeat(9 * 2 ** 20),
  });
  const run = runTournament({ game: boulders, cwd, settings: SHORT, entries: ["class", "constant"] });
  await expect(run).rejects.toThrow(/Ben\.java has no main.*Cy\.java/s);
});

test("a loose source brings the classes that it names, and errors give its line", async () => {
  const cwd = folderWith({
    "Bot.java": javaBot("return Helper.MOVE;"),
    "Helper.java": "class Helper {\n  static final int MOVE = nothing;\n}",
    "NoMain.java": "class NoMain extends BouldersBot {}",
    "Splat.java": javaBot("", { name: "Splat" }).replace("BouldersBot", "ToonSplatBot"),
  });
  await expect(seatOf("Bot.java", cwd)).rejects.toThrow(/does not compile:\s+Helper\.java:2: error/);
  await expect(seatOf("NoMain.java", cwd)).rejects.toThrow("{ run(new NoMain()); }");
  await expect(seatOf("Splat.java", cwd)).rejects.toThrow("a bot for toonsplat, not for boulders");
});

test("a starter below src/main/java is in its package, and its project plays", async () => {
  const cwd = folderWith();
  createStarter({ game: boulders, cwd, file: "mine/src/main/java/org/school/my-bot.java" });
  expect((await seatOf("mine", cwd)).fault).toBeNull();
});

test.each([
  ["View", "class Starter"],
  // Only a comment of the kit has this name.
  ["Patient", "public class Patient"],
])("a starter in %s.java is a %s, and plays", async (name, declaration) => {
  const cwd = folderWith();
  createStarter({ game: boulders, cwd, file: `${name}.java` });
  expect(readFileSync(join(cwd, `${name}.java`), "utf8")).toContain(`\n${declaration} extends`);
  expect((await seatOf(`${name}.java`, cwd)).fault).toBeNull();
});

boxed("classes that came built play if the sources need a library, but not once they are stale", async () => {
  const cwd = folderWith({
    "bot/src/Main.java": bare("Library.MOVE"),
    "Library.java": "class Library { static final int MOVE = 5; }",
    "script/Main.java": bare("Library.MOVE"),
    "script/run": "#!/bin/sh\nexec java -cp . Main",
  });
  const javac = (...words) =>
    execFileSync(findProgram("java"), ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", ...words], { cwd });
  javac("-d", join("bot", "out"), "bot/src/Main.java", "Library.java");
  expect(await firstMove("bot", cwd)).toBe(5);
  dateFile(cwd, "bot/src/Main.java", 1);
  await expect(seatOf("bot", cwd)).rejects.toThrow("does not compile");

  cpSync(join(cwd, "bot/out"), join(cwd, "script"), { recursive: true });
  expect(await firstMove("script", cwd, { isolation: "sandbox" })).toBe(5);
});

boxed("a bot.toml can use the JDK, and its heap fits the bot's memory", async () => {
  const cwd = folderWith({
    "a/bot.toml": 'build = ["javac", "-J-XX:TieredStopAtLevel=1", "Main.java"]\nrun = ["java", "Main"]',
    "a/Main.java": bare("Runtime.getRuntime().maxMemory() >> 20"),
  });
  const heapMb = await firstMove("a", cwd, { isolation: "sandbox" });
  expect([heapMb > 256, heapMb < 512]).toEqual([true, true]);
});

always("a source's outline is the same whatever its comments and strings hold", () => {
  const outlined = (noise) => {
    const text = JSON.stringify(noise);
    const { words, ...rest } = outlineJava(`/* ${noise.replaceAll("*/", "")} */ package a.b; // ${text}
      import static c.D.e; import f.*;
      @Note(value = { G.class }) enum H { I }
      public final class J<K> { char quote = '"'; String text = ${text};
        static class L { public static void main(String[] args) {} } }`);
    return rest;
  };
  const noises = fc.array(fc.constantFrom("class X {", "}", '"', "'", "\\", "//", "/*", "\n", "package y;"));
  fc.assert(
    fc.property(noises, (parts) => {
      expect(outlined(parts.join(" "))).toEqual({
        packageName: "a.b",
        imports: ["c.D.e", "f.*"],
        types: ["H", "J"],
        publicType: "J",
        mainType: "J$L",
      });
    }),
    { seed: 1 },
  );
});
