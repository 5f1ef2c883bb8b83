import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { decodeText, quote } from "@arena/game/internal/text";
import { gamesWithKits } from "../games/kits";
import { IS_WINDOWS } from "../system/child-processes";
import { findProgram } from "../system/find-program";
import { outOfMemory } from "./crashes";
import type { LanguageDriver } from "./driver";
import { brokenBot } from "./errors";
import { usesKitOf } from "./kit-sources";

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
function checkScript(content: Buffer): Buffer {
  const [, interpreter, argument] =
    /^#![ \t]*(\S+)[ \t]*(\S*)/.exec(decodeText(content.subarray(0, 256).toString())) ?? [];
  if (!interpreter) return content;
  const needed = basename(interpreter) === "env" && !argument.startsWith("-") ? argument : interpreter;
  if (!findProgram(needed))
    throw brokenBot(`its "#!" line asks for ${quote(needed)}, which is not installed.`);
  const needsMending = /^(\xef\xbb\xbf|[^\n]*\r\n)/.test(content.toString("latin1", 0, 256));
  return needsMending ? Buffer.from(decodeText(content)) : content;
}

/** Programs that are ready to run: compiled ones, and scripts with a "#!" line. */
export const executable: LanguageDriver = {
  name: "executable",
  endings: [],

  collect({ game, main, files }) {
    const original = files.add(main);
    if (!findProgram(main)) {
      throw brokenBot(
        IS_WINDOWS
          ? "Windows cannot start it. Run it as cmd:COMMAND."
          : `it has no run bit. Set it with: chmod +x ${quote(basename(main))}`,
      );
    }
    const content = checkScript(original);
    files.set(main, content);
    const kitsUsed = gamesWithKits(game).filter((name) => content.includes(`arena-kit:${name}\0`));
    const readsNeighbours = /^#!|__file__/.test(content.toString("latin1", 0, 2 ** 20));
    return { main, usesKit: usesKitOf(game, kitsUsed), readsNeighbours };
  },

  build: ({ home, main, cwd }, { confine, memoryMb }) => ({
    command: confine({ words: [main], cwd, reads: [home], memoryMb }),
  }),

  // It may be in any language.
  readCrash: ({ log, memoryMb }) =>
    /^MemoryError|std::bad_alloc|out of memory|allocation failed/im.test(log)
      ? outOfMemory(memoryMb)
      : undefined,
};
