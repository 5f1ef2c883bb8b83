import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SERVE = fileURLToPath(new URL("serve.mjs", import.meta.url));

/**
 * Starts a contest in another process, and waits until it listens. `close` asks it to end, and `kill` does not ask.
 *
 * @param prefix - The words of a program to start it with.
 */
export async function startServerProcess(game, options, prefix = []) {
  const [program, ...words] = [...prefix, process.execPath, SERVE, game, JSON.stringify(options)];
  const child = spawn(program, words, { stdio: ["pipe", "pipe", "inherit"] });
  const exit = once(child, "exit").then(([status]) => status);
  const kill = () => (child.kill("SIGKILL") ? exit : undefined);
  const close = () => child.stdin.end() && exit;
  for await (const line of createInterface(child.stdout)) return { ...JSON.parse(line), kill, close };
  throw new Error(`The server ended with status ${await exit}.`);
}
