// Finds the installed programs that build and run bots, and what they need in a sandbox.
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import { findProgram } from "../system/find-program";
import { programPath } from "../system/program-files";
import { runTool, type ToolResult } from "../system/run-tool";
import { writeStaged } from "../system/staging";
import { splitCommandLine } from "./command";
import type { BuildContext, Program } from "./driver";

/** An installed program. */
export interface Tool extends Program {
  /** It changes when the program is replaced. */
  version: string;
}

/** A tool that a language needs, as a message describes it. */
export interface WantedTool {
  /** The variable in which the user may name it. */
  variable: string;
  /** Such as "C++ compiler". */
  what: string;
  /** How to install it. */
  advice: string;
}

/** Asks a program about itself. It gets the user's whole environment, which version managers' shims rely on. */
export async function ask(words: string[]): Promise<ToolResult | undefined> {
  const command = { words, cwd: process.cwd(), env: process.env as Record<string, string> };
  const result = await runTool(command, { timeoutMs: 30_000 });
  return result.code === 0 ? result : undefined;
}

export function missingTool({ variable, what, advice }: WantedTool): InputError {
  const chosen = process.env[variable]?.trim();
  const message = chosen
    ? `${variable} is set to "${chosen}", which is not a working ${what}. ${advice}`
    : `it needs a ${what}, and none was found. ${advice} Or name one in the variable ${variable}.`;
  return new InputError(message, "missing-program");
}

/**
 * The tool that the user has named, or else the first of `defaults` that is installed and will do.
 *
 * @param inspect - Describes the program that these words start, or gives undefined if it will not do.
 */
export async function findTool<Found extends Tool>(
  wanted: WantedTool,
  defaults: string[],
  inspect: (words: string[]) => Promise<Found | undefined>,
): Promise<Found> {
  const chosen = process.env[wanted.variable]?.trim();
  for (const line of chosen ? [chosen] : defaults) {
    const [name, ...args] = findProgram(line) ? [line] : splitCommandLine(line);
    const path = findProgram(name);
    const found = path && (await inspect([path, ...args]));
    if (found) return found;
  }
  throw missingTool(wanted);
}

/** These folders of the installation that holds `program`: never all of it, since it may be a home folder. */
export function installedBeside(program: string, folders: string[]): string[] {
  const real = realpathSync(program);
  return [program, real, ...folders.map((folder) => join(dirname(dirname(real)), folder))];
}

export const nodeNeeds = (): string[] => installedBeside(process.execPath, ["lib"]);

/** Copies one of the runner's own programs to where the sandbox can read it, once in a session. Gives its path. */
export function copyHost(context: BuildContext, name: "bot-host.cjs" | "build-host.cjs"): Promise<string> {
  return context.once(name, async ({ sharedFolder }) => {
    const path = join(sharedFolder, name);
    writeStaged(path, readFileSync(programPath(name)));
    return path;
  });
}
