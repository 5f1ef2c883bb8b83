import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import { splitCommandLine } from "../system/command-line";
import { findProgram } from "../system/find-program";
import { runTool } from "../system/run-tool";

/** A language's program, and the files outside the system's own folders that it needs in a sandbox. */
export interface Tool {
  words: string[];
  needs: string[];
  /** The variables by which it finds them. */
  env?: Record<string, string>;
}

/** Asks a program about itself. It gets the user's whole environment, which version managers' shims rely on. */
export async function ask(words: string[]): Promise<string | undefined> {
  const command = { words, cwd: process.cwd(), env: process.env as Record<string, string> };
  const { code, output } = await runTool(command, { timeoutMs: 30_000 });
  return code === 0 ? output : undefined;
}

/** The programs to try, as words: the one that `variable` names, or else those of `defaults` that are installed. */
export function candidates(variable: string, defaults: string[]): string[][] {
  const chosen = process.env[variable]?.trim();
  return (chosen ? [chosen] : defaults).flatMap((line) => {
    const [name, ...args] = findProgram(line) ? [line] : splitCommandLine(line);
    const path = findProgram(name);
    return path ? [[path, ...args]] : [];
  });
}

export function missingTool(variable: string, what: string, advice: string): InputError {
  const chosen = process.env[variable]?.trim();
  if (chosen)
    return new InputError(
      `${variable} is set to "${chosen}", which is not a working ${what}. ${advice}`,
      "missing-program",
    );
  return new InputError(
    `it needs a ${what}, and none was found. ${advice} Or name one in the variable ${variable}.`,
    "missing-program",
  );
}

/** These folders of the installation that holds `program`: never all of it, since it may be a home folder. */
export function installedBeside(program: string, folders: string[]): string[] {
  const real = realpathSync(program);
  return [program, real, ...folders.map((folder) => join(dirname(dirname(real)), folder))];
}
