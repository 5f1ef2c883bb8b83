import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "./programs";

/** A folder among the builds that setup.ts keeps from run to run. */
export function keptFolder(name) {
  const folder = join(process.env.ARENA_CACHE, "builds", name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Has a running contest share those builds, and so not compile C++'s standard library for itself. */
export function shareBuildsWith(contestFolder) {
  const builds = join(contestFolder, "cache", "builds");
  mkdirSync(dirname(builds), { recursive: true });
  symlinkSync(join(process.env.ARENA_CACHE, "builds"), builds, "junction");
}

function addContents(hash, path) {
  if (!statSync(path).isDirectory()) return void hash.update(readFileSync(path));
  for (const name of readdirSync(path).sort()) addContents(hash.update(name), join(path, name));
}

/**
 * The folder that `build` has filled, now or in an earlier run with the same compiler and the same `inputs`. Those are
 * files and folders, and must include the test's own file, which has the flags. A build that throws is not kept.
 */
export function keptBuild(compiler, inputs, build) {
  const hash = createHash("sha256").update(execFileSync(findProgram(compiler), ["--version"]));
  for (const path of inputs) addContents(hash, path);
  const kept = join(process.env.ARENA_CACHE, "builds", `test-${hash.digest("hex")}`);
  if (existsSync(kept)) return kept;
  const draft = mkdtempSync(`${kept}-`);
  try {
    build(draft);
    renameSync(draft, kept);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another run may have been quicker.
    if (!existsSync(kept)) throw error;
  }
  return kept;
}
