import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const ARENA = here("../../apps/cli/bin/arena.cjs");

/** The system's own Python. A version manager's shim would make the floors several times as high. */
export const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

/** Where every measured program runs. */
export const scratch = mkdtempSync(join(tmpdir(), "arena-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const clock = { isProcessorTime: false };

/** Arena's cache of builds, which starts empty. */
export const CACHE = "cache";

export function write(path, content) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), content);
  return path;
}

export function remove(...paths) {
  for (const path of paths) rmSync(join(scratch, path), { recursive: true, force: true });
}

/**
 * Runs a program in a bare environment: a variable such as NODE_EXTRA_CA_CERTS would slow every Node floor. GNU time
 * tells the peak memory of the largest of its processes.
 */
export function run(program, ...args) {
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, NODE_ENV: "production", PYTHON, ARENA_CACHE: join(scratch, CACHE) };
  const words = ["-f", "%M %U %S", "-o", "usage.txt", program, ...args.map(String)];
  const start = performance.now();
  const options = { cwd: scratch, env, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr, error } = spawnSync("time", words, options);
  const wallMs = performance.now() - start;
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${error ?? stderr + stdout.slice(-2000)}`);
  const [peakKb, user, system] = numbers({ stdout: readFileSync(join(scratch, "usage.txt"), "utf8") });
  return {
    ms: clock.isProcessorTime ? 1000 * (user + system) : wallMs,
    peakMb: peakKb / 1024,
    stdout,
    stderr,
  };
}

export const node = (...args) => run(process.execPath, ...args);
export const arena = (...args) => node(ARENA, ...args);

/** Runs a shell command `count` times, on all the cores. In it, `{}` is a number from 0. */
export const onAllCores = (count, command) =>
  run("sh", "-c", `seq 0 ${count - 1} | xargs -P ${availableParallelism()} -I {} ${command}`);

/** The numbers that a program printed. */
export const numbers = ({ stdout }) => stdout.trim().split(/\s+/).map(Number);

/** A row's figures, from a run and its floor's. */
export const beside = ({ ms, peakMb }, floor) => ({ ms, peakMb, floorMs: floor.ms });

/** One whole `arena tournament` into the new folder `out`, from start to exit. */
export function playTournament(game, entries, out, ...flags) {
  remove(out);
  const { ms, peakMb, stdout } = arena("tournament", game, ...entries, ...flags, "--out", out, "--json");
  const { matches, standings } = JSON.parse(stdout);
  if (standings.some(({ forfeits }) => forfeits > 0))
    throw new Error("a bot forfeited, so the timing means nothing");
  return { ms, peakMb, matches: matches.played };
}

/** A round robin of Boulders. */
export function tournament(entries, { games = 25_000, rounds, jobs = 1, isolation = "context" }) {
  const flags = ["--set", `games=${games},practice=true`, "--rounds", rounds, "--jobs", jobs];
  const { ms, peakMb, matches } = playTournament(
    "boulders",
    entries,
    "out",
    ...flags,
    "--isolation",
    isolation,
  );
  return { ms, peakMb, matchMs: ms / matches, turnNs: (ms * 1e6) / (matches * games) };
}

/** The median of each figure that `measure` gives. */
export function medianFigures(measure, repeats = 3) {
  const rows = Array.from({ length: repeats }, () => measure());
  const median = (name) => rows.map((row) => row[name]).sort((a, b) => a - b)[Math.floor(repeats / 2)];
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, median(name)]));
}

/** Takes each measurement in turn, several times over so that a slow spell hits all alike, and gives the medians. */
export function medians(measurements, repeats = 3) {
  const entries = Object.entries(measurements);
  return medianFigures(
    () => Object.fromEntries(entries.map(([name, measure]) => [name, measure()])),
    repeats,
  );
}
