import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LogBook } from "@arena/game/internal";
import { findProgram } from "../../../../test/support/programs";

const kits = fileURLToPath(new URL("../../dist/kits", import.meta.url));

/** The path of a built kit's folder, or of a file in it. */
export const kit = (game, language, file = "") => join(kits, game, language, file);

/** The path of a bot that is written for these tests. */
export const probe = (file) => fileURLToPath(new URL(file, import.meta.url));

/** All that goes into a test's builds of the probes in one language. */
export const inputsOf = (testFile, language) => [
  testFile,
  probe("."),
  ...["boulders", "toonsplat"].map((game) => kit(game, language)),
];

/** Runs the compiler, and throws its words if it has so much as a warning. */
export function compile(...words) {
  execFileSync(findProgram("compiler"), ["-Wall", "-Wextra", "-pedantic", "-Werror", ...words]);
}

let interpreter: string | undefined;

/** The command that runs a Python script with a game's kit. */
export function python(game, ...words) {
  const env = { PYTHONPATH: kit(game, "python"), PYTHONDONTWRITEBYTECODE: "1", PYTHONUNBUFFERED: "" };
  // A version manager's shim is slow to start, and needs the PATH that some tests take away.
  interpreter ??= execFileSync(findProgram("python"), ["-c", "import sys; print(sys.executable)"])
    .toString()
    .trim();
  return { words: [interpreter, ...words], env };
}

/**
 * Sends a bot these lines and then end of input. Its log is read as the runner reads it, except that all of
 * it arrives at turn -1, so only the kit's own `@turn` lines can place it anywhere else.
 */
export function drive({ words, env }, lines, cwd = undefined) {
  const { stdout, stderr, status } = spawnSync(words[0], words.slice(1), {
    input: lines.map((line) => `${line}\n`).join(""),
    encoding: "utf8",
    env: { ...process.env, ...env },
    cwd,
  });
  const book = new LogBook();
  book.write(-1, stderr);
  const { log, drawings, parameters } = book.close();
  const byTurn = Object.fromEntries(log.map(({ turn, text }) => [turn, text]));
  return { answers: stdout.split(/\r?\n/).slice(0, -1), stderr, status, log: byTurn, drawings, parameters };
}

/** The lines of a three-game Boulders match, in which the opponent opens with 4 and then 1. */
export function boulders(params = "", seed = 81723) {
  return [
    "arena 1 boulders",
    `start ${seed} 2 300 3 ${params}`,
    "turn 0 1 0 0 3 3 -1",
    "turn 1 1 0 1 3 2 4",
    "turn 2 5 6 7 1 2 1",
    "end loss 8 9",
  ];
}

/** The lines of a two-tick ToonSplat match with two botlets on a 3 by 3 board. */
export function toonsplat(params = "") {
  return [
    "arena 1 toonsplat",
    `start 81723 100 3 2 50 ${params}`,
    "turn 0 0 0 ......... 0 0 0 0 2 2 2 2 0 0",
    "turn 1 2 1 .M.M....T 1 0 0 1 2 2 2 1 2 2 0 1 1 2 2 0",
    "end draw 4 4",
  ];
}
