import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { cleanEnvironment, NODE_WORDS } from "../system/child-processes";
import { programPath } from "../system/program-files";
import { startProcess } from "../system/start-process";

/** The command's launcher is a bundle of its own, so the two share this and no module. */
const shared = globalThis as { arenaSpareProcess?: Promise<ChildProcess | undefined> };

async function start(): Promise<ChildProcess | string> {
  const command = { words: [...NODE_WORDS, programPath("pool.cjs")], cwd: ".", env: cleanEnvironment() };
  const child = await startProcess(command, ["pipe", "pipe", "pipe", "overlapped"]);
  if (typeof child !== "string") for (const stream of child.stdio) stream?.on("error", () => {});
  return child;
}

function handlesOf(child: ChildProcess): (ChildProcess | Socket)[] {
  return [child, ...child.stdio.map((stream) => stream as Socket)];
}

/**
 * Starts the first pool process while its caller is still loading. If no run takes it, it keeps nobody waiting, and
 * ends with this process. If it fails, the run that starts another says why.
 */
export function startSpareProcess(): void {
  shared.arenaSpareProcess = start().then(
    (child) => {
      if (typeof child === "string") return undefined;
      for (const handle of handlesOf(child)) handle.unref();
      return child;
    },
    () => undefined,
  );
}

/** @returns A pool process that waits for its config, or why there can be none. */
export async function startPoolProcess(): Promise<ChildProcess | string> {
  const starting = shared.arenaSpareProcess;
  shared.arenaSpareProcess = undefined;
  const spare = starting && (await starting);
  if (!spare || spare.exitCode !== null || spare.signalCode !== null) return start();
  for (const handle of handlesOf(spare)) handle.ref();
  return spare;
}
