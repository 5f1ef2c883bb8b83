import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const ARENA = here("../../apps/cli/bin/arena.cjs");

/** The system's own Python. A version manager's shim would make the floors several times as high. */
export const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

/** Where every measured program runs. */
export const scratch = mkdtempSync(join(tmpdir(), "arena-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs a program in a bare environment: a variable such as NODE_EXTRA_CA_CERTS would slow every Node floor. */
export function run(program, ...args) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, NODE_ENV: "production", PYTHON };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args.map(String), {
    cwd: scratch,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { ms: performance.now() - start, stdout, stderr };
}

export const node = (...args) => run(process.execPath, ...args);

/** The numbers that a program printed. */
export const numbers = ({ stdout }) => stdout.trim().split(/\s+/).map(Number);

/** One whole `arena tournament` of Boulders into a new folder, from start to exit. */
export function tournament(entries, { games = 25_000, rounds, jobs = 1, isolation = "context" }) {
  rmSync(join(scratch, "out"), { recursive: true, force: true });
  const flags = [
    "--set",
    `games=${games},practice=true`,
    "--rounds",
    rounds,
    "--jobs",
    jobs,
    "--isolation",
    isolation,
    "--out",
    "out",
    "--json",
  ];
  const { ms, stdout, stderr } = node(
    "--require",
    here("peak-memory.cjs"),
    ARENA,
    "tournament",
    "boulders",
    ...entries,
    ...flags,
  );
  const { matches, standings } = JSON.parse(stdout);
  if (standings.some(({ forfeits }) => forfeits > 0))
    throw new Error("a bot forfeited, so the timing means nothing");
  const peakMb = Number(/peak (\d+)/.exec(stderr)[1]) / 1024;
  return { ms, peakMb, matchMs: ms / matches.played, turnNs: (ms * 1e6) / (matches.played * games) };
}

/** Takes each measurement in turn, several times over so that a slow spell hits all alike, and gives the medians. */
export function medians(measurements, repeats = 3) {
  const rows = Array.from({ length: repeats }, () => Object.values(measurements).map((measure) => measure()));
  const median = (column) => rows.map((row) => row[column]).sort((a, b) => a - b)[Math.floor(repeats / 2)];
  return Object.fromEntries(Object.keys(measurements).map((name, column) => [name, median(column)]));
}
