// What the languages share in saying why a bot ended, in the runner and in a browser.

const MAX_QUOTED = 300;

/** A limit that the kernel enforces looks like any other crash, so a driver that sees its runtime's sign says this. */
export function outOfMemory(memoryMb: number): string {
  return `It seems to have run out of memory: the limit is ${memoryMb} MB.`;
}

/** An error as the middle of a sentence: its kind, the start of its message, and its place in the bot's source. */
export function describeError(error: string, place?: string): string {
  const short = error.length > MAX_QUOTED ? `${error.slice(0, MAX_QUOTED)}…` : error.replace(/[.:\s]+$/, "");
  return place ? `${short} (at ${place})` : short;
}

const UNCAUGHT = [
  /terminate called after throwing an instance of '(?<type>.+)'(\s+what\(\): +(?<what>.*))?/,
  /terminating (due to|with) uncaught exception of type (?<type>\S+?)(: (?<what>.*))?$/m,
];
const ASSERTIONS = [
  /^\S+: (?<file>.+?):(?<line>\d+): .*Assertion [`'](?<test>.*)' failed/m,
  /Assertion failed: (?<test>.*?), (function .*, )?file (?<file>.+), line (?<line>\d+)/,
  /Assertion failed: (?<test>.*) \((?<file>.+?): .*: (?<line>\d+)\)$/m,
];
const BROKEN_MEMORY =
  /stack smashing detected|buffer overflow detected|double free|(free|malloc|realloc|munmap_chunk)\(\): |corrupted (size|top|double)|pointer being freed was not allocated/;

function firstMatch(patterns: readonly RegExp[], text: string): Record<string, string> | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
}

/**
 * Why a compiled program ended, from what the C and C++ libraries print: a sentence that starts with "It", and perhaps
 * the next step in another.
 *
 * @param findTheLine - What to add if the log has no line number.
 */
export function readLastWords(log: string, memoryMb: number, findTheLine = ""): string | undefined {
  if (/std::bad_alloc|out of memory|allocation failed/i.test(log)) return outOfMemory(memoryMb);
  const end = log.slice(-2000);
  const thrown = firstMatch(UNCAUGHT, end);
  if (thrown) {
    const error = describeError([thrown.type, thrown.what].filter(Boolean).join(": "));
    return `It threw ${error}, and nothing caught it. ${findTheLine}`.trimEnd();
  }
  const failed = firstMatch(ASSERTIONS, end);
  if (failed)
    return `It failed the assertion ${describeError(failed.test, `${failed.file}:${failed.line}`)}.`;
  if (BROKEN_MEMORY.test(end))
    return "It damaged its own memory, most likely by writing past the end of an array or freeing something twice. To find the line, build it with -fsanitize=address.";
  return undefined;
}

const PYTHON_FRAME = /^[ |]+File "(.+)", line (\d+)/;
/** Python's own status after an exception. With any other, a traceback in the log is one that the bot caught. */
const PYTHON_UNCAUGHT = 1;

/** The runner takes a bot's own folder out of its log, so any other file is Python's or a package's. */
function isOwnFile(path: string): boolean {
  return !/^([/\\<]|[a-z]:[/\\])/i.test(path);
}

/** Reads the last traceback of a log: the exception, and the innermost line of the bot's own. */
export function readPythonCrash({
  log,
  exit,
  memoryMb,
}: {
  log: string;
  exit: { code: number | null };
  memoryMb: number;
}): string | undefined {
  if (/^MemoryError|_ArrayMemoryError/m.test(log)) return outOfMemory(memoryMb);
  if (exit.code !== PYTHON_UNCAUGHT) return undefined;
  const lines = log.slice(Math.max(0, log.lastIndexOf("Traceback (most recent call last):"))).split(/\r?\n/);
  const first = lines.findIndex((line) => PYTHON_FRAME.test(line));
  const last = lines.findIndex(
    (line, index) => index > first && /^( {2}\| )?[\p{L}_]/u.test(line) && !PYTHON_FRAME.test(line),
  );
  if (first < 0 || last < 0) return undefined;
  const frames = lines.slice(first, last).map((line) => PYTHON_FRAME.exec(line));
  const [, file, number] = frames.findLast((frame) => frame && isOwnFile(frame[1])) ?? [];
  const error = lines[last].replace(/^[ |]+/, "");
  return `It raised ${describeError(error, file && `${file}:${number}`)}.`;
}
