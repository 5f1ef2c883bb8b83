// Finds out, without running it, whether this machine can start an entrant's program.
// Trying would not tell: where the kernel refuses a file, the C library hands it to sh as a script.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { endingOf, isFile } from "@arena/support/files";
import { decodeText, quote } from "@arena/support/text";
import { IS_WINDOWS } from "../system/child-processes";
import { findProgram } from "../system/find-program";
import { MAX_BOT_BYTES } from "../system/limits";
import { type ProgramHeader, readProgramHeader } from "../system/program-header";
import { type BuildStep, runStep } from "./build-step";
import type { BuildContext } from "./driver";
import { brokenBot } from "./errors";

export const THIS_SYSTEM = IS_WINDOWS ? "Windows" : process.platform === "darwin" ? "macOS" : "Linux";
const EMULATORS = "/proc/sys/fs/binfmt_misc";
const DAMAGED =
  "the program is cut short or damaged, as by a copy that did not finish. Copy or build it again.";
const LINK_STATICALLY = "Link it with -static, or enter its source.";
const REBUILD = "Enter its source, or build it for that system.";

/** Whether Linux has been taught to run such files, as WSL teaches it for Windows programs and QEMU for other processors'. */
function hasEmulator(file: Buffer): boolean {
  const names = existsSync(EMULATORS) ? readdirSync(EMULATORS).filter((name) => name !== "register") : [];
  return names.some((name) => {
    const rule = readFileSync(join(EMULATORS, name), "utf8");
    const [, offset, magic, mask = ""] =
      /^enabled\n.*offset (\d+)\nmagic (\w+)(?:\nmask (\w+))?/s.exec(rule) ?? [];
    const bits = Buffer.from(mask, "hex");
    const fits = (byte: number, at: number) =>
      ((byte ^ file[Number(offset) + at]) & (bits[at] ?? 0xff)) === 0;
    return magic !== undefined && Buffer.from(magic, "hex").every(fits);
  });
}

function fitsProcessor({ processor = process.arch }: ProgramHeader): boolean {
  // Windows and macOS on Arm run Intel's programs, and Node may itself be one that is run so.
  if (THIS_SYSTEM !== "Linux") return true;
  return processor === process.arch || ["x64 ia32", "arm64 arm"].includes(`${process.arch} ${processor}`);
}

function checkInterpreter(file: Buffer): void {
  const line = /^#![ \t]*(\S+)[ \t]*(.*)/.exec(decodeText(file.toString("utf8", 0, 256)));
  if (!line || IS_WINDOWS) return;
  const [, interpreter, rest] = line;
  const named =
    basename(interpreter) === "env" ? /^(?:-S\s+)?([^\s=-][^\s=]*)(\s|$)/.exec(rest)?.[1] : undefined;
  // The kernel takes the interpreter as a path, and never looks on the PATH.
  if (!interpreter.includes("/"))
    throw brokenBot(`its "#!" line needs a full path. Write: #!/usr/bin/env ${interpreter}`);
  const missing = [interpreter, named].find((name) => name && !findProgram(name));
  if (!missing) return;
  const advice = findProgram(basename(missing))
    ? `Write: #!/usr/bin/env ${basename(missing)}`
    : "Use a language that this machine has, or ask for it to be installed.";
  throw brokenBot(`its "#!" line asks for ${quote(missing)}, which is not installed. ${advice}`);
}

/** Has the system's loader find a program's shared libraries, which runs none of its code. */
async function checkLibraries(loader: string, start: BuildStep, context: BuildContext): Promise<void> {
  if (!existsSync(loader))
    throw brokenBot(`it was built for another kind of Linux, which has ${quote(loader)}. ${LINK_STATICALLY}`);
  if (!/^\/(usr\/)?lib(32|64)?\/ld-[\w.-]+$/.test(loader)) return;
  const { errors } = await runStep(context, { ...start, words: [loader, "--list", start.words[0]] });
  const [, library] =
    /(\S+): cannot open shared object|Error loading shared library (\S+):|version `(\S+)' not found/
      .exec(errors)
      ?.filter(Boolean) ?? [];
  if (library) {
    const lacking = context.sandboxed ? "the sandbox" : "this machine";
    throw brokenBot(`it needs the library ${library}, which ${lacking} lacks. ${LINK_STATICALLY}`);
  }
}

/** @throws An `InputError` with the code "broken-bot" if the program cannot run here. */
export async function requireRunnable(start: BuildStep, context: BuildContext): Promise<void> {
  const [path] = start.words;
  // A command may name a program that can be run but not read, such as an app execution alias on Windows.
  if (!isFile(path) || statSync(path).size > MAX_BOT_BYTES) return;
  const file = await readFile(path).catch(() => undefined);
  if (!file) return;
  const header = readProgramHeader(file);
  if (!header && (file.length === 0 || (IS_WINDOWS && endingOf(path) === ".exe"))) throw brokenBot(DAMAGED);
  if (!header) return checkInterpreter(file);
  if (header.system !== THIS_SYSTEM || !fitsProcessor(header)) {
    if (hasEmulator(file)) return;
    const target = header.system === THIS_SYSTEM ? `${header.processor} processors` : header.system;
    throw brokenBot(
      `it is a program for ${target}, and this is ${THIS_SYSTEM} on ${process.arch}. ${REBUILD}`,
    );
  }
  if (header.length > file.length) throw brokenBot(DAMAGED);
  if (header.loader) await checkLibraries(header.loader, start, context);
}
