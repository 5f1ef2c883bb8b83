import { statSync } from "node:fs";
import { join } from "node:path";
import { readLimited } from "@arena/support/files";
import { findProgram } from "../system/find-program";
import { MAX_BOT_BYTES } from "../system/limits";
import { readProgramHeader } from "../system/program-header";
import type { Project, ProjectFolder } from "./driver";
import { THIS_SYSTEM } from "./runnable";

/**
 * The one of a project's programs that plays in place of its sources: a binary for this system that is no older than
 * any of them, or a script that starts the bot.
 *
 * @param buildTools - What gives away a script that builds the bot. The driver does that better, and in the sandbox.
 */
export function broughtProgram(
  folder: ProjectFolder,
  programs: readonly string[],
  sources: readonly string[],
  buildTools: RegExp,
): Project | undefined {
  const changedMs = (name: string): number => statSync(join(folder.path, name)).mtimeMs;
  const usable = programs.filter((name) => {
    const path = join(folder.path, name);
    if (!findProgram(path) || statSync(path).size > MAX_BOT_BYTES) return false;
    const content = readLimited(path, name, MAX_BOT_BYTES);
    const header = readProgramHeader(content);
    if (!header) return !buildTools.test(content.toString());
    const isNative =
      header.system === THIS_SYSTEM && [undefined, process.arch].includes(header.processor as never);
    return isNative && sources.every((source) => changedMs(source) <= changedMs(name));
  });
  const main = usable.length === 1 ? usable[0] : usable.find((name) => /^(bot|main)(\.|$)/i.test(name));
  return main ? { main, reason: "it came ready to run" } : undefined;
}
