import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { pause } from "../../../test/support/pause";

export {
  bot,
  GOLF,
  golfer,
  ladder,
  leaning,
  outcomeOf,
  RANDOM,
} from "../../../packages/runner/test/tournament-bots";

const ARENA = fileURLToPath(new URL("../bin/arena.cjs", import.meta.url));

/** Short matches of Boulders. */
export const QUICK = ["--set", "games=21", "--set", "practice=true"];

/** A class member that makes a bot take some milliseconds over each match. */
export function dawdle(ms) {
  return `waited = ${pause(ms)}`;
}

/** Starts the command. `wrapper` is a program that runs it, with that program's arguments. */
export function start(cwd, args, wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, ARENA, ...args];
  const child = spawn(program, rest, { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  return { child, output, ended };
}

export function run(cwd, args, wrapper = []) {
  return start(cwd, args, wrapper).ended;
}

/** Runs a command that must succeed, and whose whole standard output must be one JSON value. */
export async function json(cwd, args) {
  const { status, stdout, stderr } = await run(cwd, [...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function until(condition) {
  return expect.poll(condition).toBeTruthy();
}

/** A contest on a free port, which needs no sandbox. */
export const UNBOXED = ["--isolation", "process", "--jobs", "1", "--port", "0"];

/** Starts `arena serve`, and waits until it listens. */
export async function serve(cwd, args) {
  const server = start(cwd, ["serve", ...args, "--json"]);
  await until(() => server.output.stdout.endsWith("\n") || server.child.exitCode !== null);
  expect(server.child.exitCode, server.output.stderr).toBe(null);
  const { url, joinCode } = JSON.parse(server.output.stdout);
  return { ...server, url, joinCode, get: async (path) => (await fetch(`${url}/api/${path}`)).json() };
}
