import { closeSync, openSync, readSync } from "node:fs";
import { relative } from "node:path";
import { decodeText } from "@arena/game/internal/text";
import { gamesWithKits } from "../games/kits";
import { IS_WINDOWS } from "../system/child-processes";
import { shellWord } from "../system/command-line";
import { findProgram } from "../system/find-program";
import { isInside } from "../system/paths";
import { readProgramHeader } from "../system/program-header";
import type { LanguageDriver } from "./driver";
import { brokenBot } from "./errors";
import { javaDefaults } from "./java/toolchain";
import { usesKitOf } from "./kit-sources";
import { requireRunnable, THIS_SYSTEM } from "./runnable";

/** Whether a file starts as a program does: a "#!" line, ELF, Mach-O or a Windows executable. */
export function looksLikeProgram(path: string): boolean {
  const start = Buffer.alloc(4);
  try {
    const fd = openSync(path, "r");
    readSync(fd, start);
    closeSync(fd);
  } catch {
    return false;
  }
  const isProgram = /^(2321|efbbbf23|7f454c46|cffaedfe|cafebabe|4d5a)/.test(start.toString("hex"));
  return isProgram && !/\.(o|so|dll|dylib|class|node)$/i.test(path);
}

/** A script as the system can start it. With a byte-order mark or CRLF on its "#!" line, it would not find the interpreter. */
function mendScript(content: Buffer): Buffer {
  if (!/^(\xef\xbb\xbf#!|#![^\n]*\r\n)/.test(content.toString("latin1", 0, 256))) return content;
  // Latin-1 leaves every other byte as it is, for the interpreter to read as it would have.
  return Buffer.from(decodeText(content.toString("latin1").replace(/^\xef\xbb\xbf/, "")), "latin1");
}

/** What to type to give a file its run bit, from where the user is. */
export function runBitAdvice(path: string): string {
  const shown = isInside(path, process.cwd()) ? relative(process.cwd(), path).replace(/^-/, "./-") : path;
  return `it has no run bit. Set it with: chmod +x ${shellWord(shown)}`;
}

/** Programs that are ready to run: compiled ones, and scripts with a "#!" line. */
export const executable: LanguageDriver = {
  name: "executable",
  endings: [],

  collect({ game, main, files }) {
    const content = mendScript(files.add(main));
    // A run bit would not help another system's program, which is refused by name when it is built.
    const system = readProgramHeader(content)?.system ?? THIS_SYSTEM;
    if (system === THIS_SYSTEM && !findProgram(main))
      throw brokenBot(IS_WINDOWS ? "Windows cannot start it. Run it as cmd:COMMAND." : runBitAdvice(main));
    files.set(main, content);
    const kitsUsed = gamesWithKits(game).filter((name) => content.includes(`arena-kit:${name}\0`));
    const readsNeighbours = /^#!|__file__/.test(content.toString("latin1", 0, 2 ** 20));
    return { main, usesKit: usesKitOf(game, kitsUsed), readsNeighbours };
  },

  async build({ snapshot, home, main, cwd }, tools) {
    const { memoryMb } = tools;
    const startsJava = /^#!.*\bjava\b/s.test(
      Buffer.from(snapshot.files[snapshot.main].subarray(0, 8192)).toString(),
    );
    const { env, needs } = startsJava ? javaDefaults(memoryMb) : { env: {}, needs: [] };
    const request = { words: [main], cwd, env, reads: [home, ...needs], memoryMb };
    const command = tools.confine(request);
    await requireRunnable(request, tools);
    return { command, isOwnProgram: !tools.sandboxed };
  },
};
