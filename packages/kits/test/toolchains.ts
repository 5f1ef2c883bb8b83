// Builds a bot with a generated kit. Any warning fails the build.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { LogBook } from "@arena/game/internal";
import { folderWith } from "../../../test/support/folders";
import { findProgram } from "../../../test/support/programs";
import { generateKit } from "../src";
import { kitGameOf } from "./games";

export function runTool(cwd, program, ...words) {
  const { status, stdout, stderr } = spawnSync(findProgram(program), words, { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed:\n${(stdout + stderr).slice(0, 6000)}`);
}

/** Each `build` gives the words that start the bot. The flags ask for the oldest version that the kit supports. */
export const TOOLCHAINS = {
  python: {
    program: "python",
    starter: "starter.py",
    build: (folder) => [findProgram("python"), "-Werror::SyntaxWarning", "-B", join(folder, "starter.py")],
  },
  cpp: {
    program: "compiler",
    starter: "starter.cpp",
    build(folder) {
      const flags = ["-std=gnu++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I."];
      runTool(folder, "compiler", ...flags, "starter.cpp", "grader.cpp", "-o", "bot.exe");
      return [join(folder, "bot.exe")];
    },
  },
  java: {
    program: "java",
    starter: "Starter.java",
    build(folder) {
      runTool(
        folder,
        "java",
        "--release",
        "11",
        "-Xlint:all",
        "-Werror",
        "-encoding",
        "UTF-8",
        "Starter.java",
      );
      return [findProgram("java").replace(/javac(?=(\.exe)?$)/, "java"), "-ea", "-cp", folder, "Starter"];
    },
  },
  rust: {
    program: "rust",
    starter: "starter.rs",
    build(folder) {
      runTool(folder, "rust", "--edition=2021", "-Dwarnings", "starter.rs", "-o", "bot.exe");
      return [join(folder, "bot.exe")];
    },
  },
};

/** A folder with a game's kit, and these files too. */
export function kitFolder(game, language, files = {}) {
  return folderWith({ ...Object.fromEntries(generateKit(kitGameOf(game), language)), ...files });
}

/** Builds the starter, or this source in its place. Returns a function that sends the bot some lines. */
export function buildBot(game, language, source = undefined) {
  const { starter, build } = TOOLCHAINS[language];
  const [program, ...words] = build(kitFolder(game, language, source && { [starter]: source }));
  return (lines) => {
    const input = [`arena 1 ${game.name}`, ...lines, ""].join("\n");
    const { stdout, stderr } = spawnSync(program, words, { input, encoding: "utf8" });
    // All of the log arrives at turn -1, so only the kit's own @turn lines can place it anywhere else.
    const book = new LogBook();
    book.write(-1, stderr);
    const { log, drawings, parameters } = book.close();
    const byTurn = Object.fromEntries(log.map(({ turn, text }) => [turn, text.trim()]));
    return { answers: stdout.split(/\r?\n/).slice(0, -1), stderr, log: byTurn, drawings, parameters };
  };
}
