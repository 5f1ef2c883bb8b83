// Finds Python, and reads what it prints as a bot dies.
import { join, posix, win32 } from "node:path";
import { describeError, outOfMemory } from "../crashes";
import type { Crash } from "../driver";
import { ask, findTool, type Tool } from "../toolchain";

/** Python resolves its own path, since Node cannot follow the app execution alias that it may be on Windows. */
const DESCRIBE_PYTHON =
  "import os,sys,site;assert sys.version_info>=(3,8);os.write(1,os.fsencode(chr(0).join([sys.implementation.cache_tag,sys.version,sys.executable,os.path.realpath(sys.executable),site.getuserbase(),site.getusersitepackages(),sys.prefix,sys.base_prefix])))";

export interface Python extends Tool {
  /** What it adds to the names of its bytecode files, such as "cpython-311". */
  cacheTag: string;
}

export function findPython(): Promise<Python> {
  const advice = 'Install Python from python.org, or with "apt install python3".';
  const wanted = { variable: "PYTHON", what: "Python 3.8 or later", advice };
  return findTool(wanted, ["python3", "python", "py -3"], async (words) => {
    // -I keeps the working directory, which may be full of entries, off the import path.
    const described = (await ask([...words, "-I", "-c", DESCRIBE_PYTHON]))?.output;
    if (described === undefined) return undefined;
    // The interpreter itself starts much sooner than a version manager's shim for it.
    const [cacheTag, version, executable, real, userBase, userPackages, ...prefixes] = described.split("\0");
    const parts = prefixes.flatMap((prefix) =>
      ["lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)),
    );
    // "pip install --user" puts packages under the user's home, and a sandbox has another.
    const env = { PYTHONUSERBASE: userBase };
    return { words: [executable], needs: [executable, real, userPackages, ...parts], env, cacheTag, version };
  });
}

const FRAME = /^[ |]+File "(.+)", line (\d+)/;
/** Python's own status after an exception. With any other, a traceback in the log is one that the bot caught. */
const UNCAUGHT = 1;

/** The runner takes a bot's own folder out of its log, so any other file is Python's or a package's. */
function isOwnFile(path: string): boolean {
  return !posix.isAbsolute(path) && !win32.isAbsolute(path) && !path.startsWith("<");
}

/** Reads the last traceback of a log: the exception, and the innermost line of the bot's own. */
export function readPythonCrash({ log, exit, memoryMb }: Crash): string | undefined {
  if (/^MemoryError|_ArrayMemoryError/m.test(log)) return outOfMemory(memoryMb);
  if (exit.code !== UNCAUGHT) return undefined;
  const lines = log.slice(Math.max(0, log.lastIndexOf("Traceback (most recent call last):"))).split(/\r?\n/);
  const first = lines.findIndex((line) => FRAME.test(line));
  const last = lines.findIndex(
    (line, index) => index > first && /^( {2}\| )?[\p{L}_]/u.test(line) && !FRAME.test(line),
  );
  if (first < 0 || last < 0) return undefined;
  const frames = lines.slice(first, last).flatMap((line) => {
    const [, file, number] = FRAME.exec(line) ?? [];
    return file ? [{ file, number }] : [];
  });
  const frame = frames.filter(({ file }) => isOwnFile(file)).at(-1);
  const error = lines[last].replace(/^[ |]+/, "");
  return `It raised ${describeError(error, frame && `${frame.file}:${frame.number}`)}.`;
}
