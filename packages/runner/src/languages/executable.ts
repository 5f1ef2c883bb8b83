import { closeSync, openSync, readSync } from "node:fs";
import { endingOf } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import { IS_WINDOWS } from "../system/child-processes";
import { findProgram } from "../system/find-program";
import { readProgramHeader } from "../system/program-header";
import type { LanguageDriver } from "./driver";
import { brokenBot } from "./errors";
import type { FileSet } from "./file-set";
import { javaDefaults } from "./java/toolchain";
import { holdsKit } from "./kit-sources";
import { THIS_SYSTEM } from "./runnable";
import { textOf } from "./snapshot";

/** Whether a file starts as a program does: a "#!" line, ELF, Mach-O or a Windows executable. A .wasm file is one too. */
export function looksLikeProgram(path: string): boolean {
  if (endingOf(path) === ".wasm") return true;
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

/** Makes a bot's scripts start. With a byte-order mark or CRLF on a "#!" line, the system would not find the interpreter. */
export function mendScripts(files: FileSet): void {
  for (const [path, content] of files) {
    if (!/^(\xef\xbb\xbf#!|#![^\n]*\r)/.test(content.toString("latin1", 0, 256))) continue;
    // Latin-1 leaves every other byte as it is, for the interpreter to read as it would have.
    const text = decodeText(content.toString("latin1").replace(/^\xef\xbb\xbf/, ""));
    files.set(path, Buffer.from(text, "latin1"));
  }
}

/** Programs that are ready to run: compiled ones, and scripts with a "#!" line. They need no run bit, as their copy gets one. */
export const executable: LanguageDriver = {
  name: "executable",
  endings: [],

  collect({ game, main, files }) {
    mendScripts(files);
    const content = files.add(main);
    // Another system's program is refused by name when it is built.
    const system = readProgramHeader(content)?.system ?? THIS_SYSTEM;
    if (IS_WINDOWS && system === THIS_SYSTEM && !findProgram(main))
      throw brokenBot(
        "Windows cannot start it. Put it in a folder with a bot.toml that names the program to run it with.",
      );
    return {
      usesKit: holdsKit(game, content),
      readsNeighbours: /^#!|__file__/.test(content.toString("latin1", 0, 2 ** 20)),
    };
  },

  build({ snapshot, main }, { memoryMb }) {
    const startsJava = /^#!.*\bjava\b/s.test(textOf(snapshot.files[snapshot.main].subarray(0, 8192)));
    return { words: [main], needs: [], ...(startsJava && javaDefaults(memoryMb)), isOwnProgram: true };
  },
};
