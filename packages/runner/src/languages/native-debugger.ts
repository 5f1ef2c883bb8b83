import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { DebugCommand, DebugTarget } from "./driver";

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
