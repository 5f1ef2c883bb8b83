import { relative, resolve } from "node:path";
import { isFile, isInside, readLimited } from "@arena/support/files";
import { quote, shellWord } from "@arena/support/text";
import { IS_WINDOWS } from "../system/child-processes";
import { findProgram } from "../system/find-program";
import { hashOf } from "../system/hash";
import { MAX_TOTAL_BYTES } from "../system/limits";
import type { Driver } from "./driver";
import { brokenBot } from "./errors";
import { makeSnapshot, type Snapshot } from "./snapshot";

/** Splits a command line into words. Quotes group and, except on Windows, a backslash escapes. Nothing is expanded. */
export function splitCommandLine(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let opener: string | undefined;
  for (let index = 0; index < line.length; index++) {
    const letter = line[index];
    const escapes =
      letter === "\\" && !IS_WINDOWS && opener !== "'" && (!opener || /["\\]/.test(line[index + 1]));
    if (escapes) word = (word ?? "") + (line[++index] ?? "");
    else if (letter === opener) opener = undefined;
    else if (!opener && (letter === '"' || letter === "'")) [opener, word] = [letter, word ?? ""];
    else if (opener || !/\s/.test(letter)) word = (word ?? "") + letter;
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (opener) throw brokenBot(`the command has a ${opener} that is never closed.`);
  return word === undefined ? words : [...words, word];
}

/** `cmd:` entries. They run where they are, since their files cannot be known. */
export const command: Driver = {
  name: "command",

  build({ snapshot }, context) {
    if (context.sandboxed)
      throw brokenBot("a cmd: entry cannot run in the sandbox. Give the bot as a file or a folder.");
    return { words: snapshot.command ?? [], needs: [], isOwnProgram: true };
  },
};

/** What to type to give a file its run bit, from where the user is. */
function runBitAdvice(path: string): string {
  const shown = isInside(path, process.cwd()) ? relative(process.cwd(), path).replace(/^-/, "./-") : path;
  return `it has no run bit. Set it with: chmod +x ${shellWord(shown)}`;
}

function whyItCannotStart(word: string, cwd: string): string {
  if (!isFile(resolve(cwd, word))) return "there is no such program.";
  if (!/[\\/]/.test(word)) return `write it as ./${word}.`;
  return IS_WINDOWS
    ? "Windows starts only .exe, .com, .bat and .cmd files. Put the program that runs it in front."
    : runBitAdvice(resolve(cwd, word));
}

/** A command's snapshot holds no files, but its hash covers those that its words name. */
export function snapshotCommand(line: string, words: readonly string[], cwd: string): Snapshot {
  if (words.length === 0) throw brokenBot("the command is empty.");
  const program = findProgram(words[0], cwd);
  if (!program) throw brokenBot(`cannot start ${quote(words[0])}: ${whyItCannotStart(words[0], cwd)}`);
  // An interpreter that is found on the PATH is part of the machine, not of the bot.
  const files = words.filter((word) => isFile(resolve(cwd, word)));
  const hashes = files.map((word) => hashOf([readLimited(resolve(cwd, word), word, MAX_TOTAL_BYTES)]));
  const started = [program, ...words.slice(1)];
  const content = { main: words[0], files: {}, ownsFolder: false, usesKit: false, command: started };
  return makeSnapshot(command.name, content, [line, ...hashes]);
}
