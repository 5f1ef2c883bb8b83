import { isAbsolute } from "node:path";
import { runTool } from "../../system/run-tool";
import type { BuildTools } from "../driver";

/** The files that Makefile rules depend on, in the form that `-M` prints. */
export function parsePrerequisites(rules: string): string[] {
  const lines = rules.replace(/\\\r?\n/g, " ").split(/\r?\n/);
  // A backslash is only an escape before a space or a "#". In Windows paths it stands for itself.
  const words = lines.flatMap((line) => line.replace(/^.*?:( |$)/, "").match(/(\\ |[^ ])+/g) ?? []);
  return [...new Set(words.map((word) => word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")))];
}

/**
 * Asks the compiler which headers a build reads from outside `home`, however they are found.
 *
 * @param words - The compiler, its flags and the sources.
 */
export async function listHeaders(words: string[], home: string, tools: BuildTools): Promise<string[]> {
  let rules = "";
  const onOutput = (text: string): boolean => {
    rules += text;
    return true;
  };
  const command = tools.confine({ words: [...words, "-M"], cwd: home, reads: [], memoryMb: tools.memoryMb });
  // If this fails, so will the build, and that says why.
  await runTool(command, { timeoutMs: 60_000, signal: tools.signal, onOutput });
  return parsePrerequisites(rules).filter((path) => isAbsolute(path));
}
