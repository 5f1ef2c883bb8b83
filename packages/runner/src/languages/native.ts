// Why a compiled program ended, from its last words and what the system says, and how to debug it.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readLastWords } from "@arena/support/crashes";
import { describeExit, signalOf } from "../system/exits";
import type { Crash, DebugCommand, DebugTarget } from "./driver";

const FIND_THE_LINE = "To find the line, rerun the match in a debugger.";
const SPARE_THE_STACK = "Limit the depth of recursion, and make large arrays static or a std::vector.";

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
  return readLastWords(crash.log, crash.memoryMb, FIND_THE_LINE) ?? readExit(crash);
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
