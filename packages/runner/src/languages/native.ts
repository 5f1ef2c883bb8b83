// Why a compiled program ended, from what the C and C++ libraries print and what the system says, and how to debug it.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeExit, signalOf } from "../system/exits";
import { describeError, outOfMemory } from "./crashes";
import type { Crash, DebugCommand, DebugTarget } from "./driver";

const FIND_THE_LINE = "To find the line, rerun the match in a debugger.";
const SPARE_THE_STACK = "Limit the depth of recursion, and make large arrays static or a std::vector.";

const UNCAUGHT = [
  /terminate called after throwing an instance of '(?<type>.+)'(\s+what\(\): +(?<what>.*))?/,
  /terminating (due to|with) uncaught exception of type (?<type>\S+?)(: (?<what>.*))?$/m,
];
const ASSERTIONS = [
  /^\S+: (?<file>.+?):(?<line>\d+): .*Assertion [`'](?<test>.*)' failed/m,
  /Assertion failed: (?<test>.*?), (function .*, )?file (?<file>.+), line (?<line>\d+)/,
];
const BROKEN_MEMORY =
  /stack smashing detected|buffer overflow detected|double free|(free|malloc|realloc|munmap_chunk)\(\): |corrupted (size|top|double)|pointer being freed was not allocated/;

function firstMatch(patterns: readonly RegExp[], text: string): Record<string, string> | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
}

function readLastWords({ log, memoryMb }: Crash): string | undefined {
  if (/std::bad_alloc|out of memory|allocation failed/i.test(log)) return outOfMemory(memoryMb);
  const end = log.slice(-2000);
  const thrown = firstMatch(UNCAUGHT, end);
  if (thrown) {
    const error = describeError([thrown.type, thrown.what].filter(Boolean).join(": "));
    return `It threw ${error}, and nothing caught it. ${FIND_THE_LINE}`;
  }
  const failed = firstMatch(ASSERTIONS, end);
  if (failed)
    return `It failed the assertion ${describeError(failed.test, `${failed.file}:${failed.line}`)}.`;
  if (BROKEN_MEMORY.test(end))
    return "It damaged its own memory, most likely by writing past the end of an array or freeing something twice. To find the line, build it with -fsanitize=address.";
  return undefined;
}

function readExit({ exit, wasReady }: Crash): string | undefined {
  const how = describeExit(exit);
  const signal = signalOf(exit);
  if (how.includes("stack overflow")) return `It ${how}. ${SPARE_THE_STACK}`;
  if (signal === "SIGSEGV" || signal === "SIGBUS") {
    const atStart = wasReady ? "" : "global arrays too large for memory, ";
    return `It ${how}, most likely from ${atStart}a stack overflow (deep recursion or a large local array), an index out of range or a bad pointer. ${SPARE_THE_STACK} ${FIND_THE_LINE}`;
  }
  if (signal === "SIGILL" || signal === "SIGTRAP")
    return `It ${how}, most likely because a function ended without its return, or it was built for a newer processor. ${FIND_THE_LINE}`;
  if (how.includes("access violation"))
    return `It ${how}, most likely from an index out of range or a bad pointer. ${FIND_THE_LINE}`;
  if (how.includes("DLL")) return `It ${how}. With MinGW, build it with -static.`;
  return undefined;
}

/** Says why a compiled program ended, and what to do. */
export function readNativeCrash(crash: Crash): string | undefined {
  return readLastWords(crash) ?? readExit(crash);
}

/** Starts the system's usual debugger on a compiled bot, with the recording as its input and its answers hidden. */
export function nativeDebugger(
  { launch, inputFile }: DebugTarget,
  platform = process.platform,
): DebugCommand {
  const [program] = launch.command.words;
  if (platform === "darwin")
    return { words: ["lldb", "-o", `process launch -i "${inputFile}" -o /dev/null`, program], input: null };
  if (platform !== "win32")
    return { words: ["gdb", "-ex", `run < "${inputFile}" > /dev/null`, program], input: null };
  // Windows PowerShell drops the quotes inside an argument, so the command goes in a file.
  const script = join(dirname(inputFile), "debug.gdb");
  writeFileSync(script, `run < "${inputFile.replaceAll("\\", "/")}" > NUL\n`);
  return { words: ["gdb", "-x", script, program], input: null };
}
