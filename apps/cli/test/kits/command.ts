import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

const LAUNCHER = fileURLToPath(new URL("../../bin/arena.cjs", import.meta.url));

/** Runs a program in a folder. Nothing leads from there to the repository. */
export function runIn(folder, program, ...words) {
  const env = { ...process.env, NODE_PATH: "", NO_COLOR: "1" };
  return spawnSync(program, words, { cwd: folder, env, encoding: "utf8" });
}

/** Like `runIn`, for a program that must succeed. Returns its output. */
export function succeed(folder, program, ...words) {
  const { status, stdout, stderr } = runIn(folder, program, ...words);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const arena = (folder, ...words) => succeed(folder, process.execPath, LAUNCHER, ...words);

export const replayIn = (folder) => JSON.parse(readFileSync(join(folder, "replay.json"), "utf8"));
