import { posix, win32 } from "node:path";
import { describeError, outOfMemory } from "@arena/support/crashes";
import type { Crash } from "../driver";

const FRAME = /^[ |]+File "(.+)", line (\d+)/;
/** Python's own status after an exception. With any other, a traceback in the log is one that the bot caught. */
const UNCAUGHT = 1;

/** The runner takes a bot's own folder out of its log, so any other file is Python's or a package's. */
function isOwnFile(path: string): boolean {
  return !posix.isAbsolute(path) && !win32.isAbsolute(path) && !path.startsWith("<");
}

/** Reads the last traceback of a log: the exception, and the innermost line of the bot's own. */
export function readPythonCrash({ log, exit, memoryMb }: Crash): string | undefined {
  if (/^MemoryError|_ArrayMemoryError/m.test(log)) return outOfMemory(memoryMb);
  if (exit.code !== UNCAUGHT) return undefined;
  const lines = log.slice(Math.max(0, log.lastIndexOf("Traceback (most recent call last):"))).split(/\r?\n/);
  const first = lines.findIndex((line) => FRAME.test(line));
  const last = lines.findIndex(
    (line, index) => index > first && /^( {2}\| )?[\p{L}_]/u.test(line) && !FRAME.test(line),
  );
  if (first < 0 || last < 0) return undefined;
  const frames = lines.slice(first, last).map((line) => FRAME.exec(line));
  const [, file, number] = frames.findLast((frame) => frame && isOwnFile(frame[1])) ?? [];
  const error = lines[last].replace(/^[ |]+/, "");
  return `It raised ${describeError(error, file && `${file}:${number}`)}.`;
}
