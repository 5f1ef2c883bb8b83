import { readFileSync } from "node:fs";
import { join } from "node:path";
import { programPath } from "../system/program-files";
import { writeStaged } from "../system/staging";
import type { BuildTools } from "./driver";

/** Copies one of the runner's own programs to where the sandbox can read it, once in a session. Gives its path. */
export function stageHost(tools: BuildTools, name: "bot-host.cjs" | "build-host.cjs"): Promise<string> {
  return tools.once(name, async ({ sharedFolder }) => {
    const path = join(sharedFolder, name);
    writeStaged(path, readFileSync(programPath(name)));
    return path;
  });
}
