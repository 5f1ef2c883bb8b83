import type { Writable } from "node:stream";
import { type Command, killGroup, killTree } from "./child-processes";
import type { Exit } from "./exits";
import { holdsMoreThan, MEMORY_CHECK_MS } from "./memory";
import { processTree } from "./proc";
import { startProcess } from "./start-process";
import { startTimeLimit } from "./time-limit";

const KEPT_LENGTH = 64 * 1024;
const DRAIN_MS = 500;

export interface ToolOptions {
  input?: string;
  /** In place of `input`: is given the program's input, to write to and to end. */
  onStart?(input: Writable): void;
  /** Time in which it waits for a core, or the machine sleeps, does not count. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Ends the program too, but as no failure. */
  enough?: AbortSignal;
  /** Hears all of the output as it comes. Returning false ends the program. */
  onOutput?(text: string): boolean;
  onErrorOutput?(text: string): void;
}

export interface ToolResult extends Exit {
  /** The start of its standard output. */
  output: string;
  /** The start of its standard error. */
  errors: string;
  timedOut: boolean;
}

/**
 * Runs a program to its end, with capped output. A program that cannot be started counts as having failed.
 *
 * @throws An `InputError` with the code "machine-fault" if no program could have been started.
 */
export async function runTool(command: Command, options: ToolOptions = {}): Promise<ToolResult> {
  const { signal, timeoutMs, onOutput, onErrorOutput } = options;
  signal?.throwIfAborted();
  const result: ToolResult = { code: null, signal: null, output: "", errors: "", timedOut: false };
  const child = await startProcess(command, ["pipe", "pipe", "pipe"]);
  if (typeof child === "string") return { ...result, errors: `cannot start ${command.words[0]}: ${child}.` };

  const stop = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) killTree(child.pid);
    child.stdout?.destroy();
    // Its last words may still be in the pipe. Only something that escaped the kill could hold that open for long.
    setTimeout(() => child.stderr?.destroy(), DRAIN_MS).unref();
  };
  const timeOut = (): void => {
    result.timedOut = true;
    stop();
  };
  const endTimeLimit =
    timeoutMs === undefined ? undefined : startTimeLimit(child.pid ?? 0, timeoutMs, timeOut);
  const checkMemory = (limitMb: number): void => {
    if (!child.pid || !holdsMoreThan(processTree(child.pid), limitMb)) return;
    clearInterval(memoryTimer);
    result.errors = `It used more than its ${limitMb} MB of memory.\n${result.errors}`;
    stop();
  };
  const memoryTimer = command.memoryMb && setInterval(checkMemory, MEMORY_CHECK_MS, command.memoryMb);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  options.enough?.addEventListener("abort", stop);
  child.stdin?.on("error", () => {});
  if (options.onStart) options.onStart(child.stdin as Writable);
  else child.stdin?.end(options.input);
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    if (onOutput?.(text) === false) stop();
    if (result.output.length < KEPT_LENGTH) result.output += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    onErrorOutput?.(text);
    if (result.errors.length < KEPT_LENGTH) result.errors += text;
  });
  child.on("exit", () => child.pid && killGroup(child.pid));

  [result.code, result.signal] = await new Promise<[number | null, string | null]>((resolve) => {
    child.on("close", (...exit) => resolve(exit));
  });
  endTimeLimit?.();
  clearInterval(memoryTimer);
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  return result;
}
