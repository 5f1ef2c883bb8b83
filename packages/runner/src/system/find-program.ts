import { dirname, resolve } from "node:path";
import which from "which";
import { IS_WINDOWS } from "./child-processes";

/** The full path of a program, given as a path from `cwd` or as a name on the PATH. */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const isPath = /[\\/]/.test(name);
  const found = which.sync(isPath ? resolve(cwd, name) : name, {
    all: true,
    nothrow: true,
    pathExt: ".exe;.com",
  });
  // Windows looks in the working directory first, where an entrant's python.exe may lie.
  return found
    ?.map((path) => resolve(path))
    .find((path) => isPath || !IS_WINDOWS || dirname(path) !== process.cwd());
}
