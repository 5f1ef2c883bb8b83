// Finds Python, and compiles the kit with it.
import { lstatSync, readFileSync, unlinkSync } from "node:fs";
import { join, parse } from "node:path";
import { hashOf } from "../../system/hash";
import { writeStaged } from "../../system/staging";
import { runStep, throughCache } from "../build-step";
import type { BuildContext, Toolset } from "../driver";
import { ask, findTool, type Tool } from "../toolchain";

/** Python resolves its own path, since Node cannot follow the app execution alias that it may be on Windows. */
const DESCRIBE_PYTHON =
  "import os,sys,site;assert sys.version_info>=(3,8);os.write(1,os.fsencode(chr(0).join([sys.implementation.cache_tag,sys.version,sys.executable,os.path.realpath(sys.executable),site.getuserbase(),site.getusersitepackages(),sys.prefix,sys.base_prefix])))";

interface Python extends Tool {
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

/** It leaves out the working directory, as -E does PYTHONPATH. A sandbox has neither. */
const LIST_PACKAGES = `
import sys
del sys.path[0]
from importlib.metadata import distributions
found = {one.metadata.get('Name'): one.metadata.get('Version') for one in reversed(list(distributions()))}
for name in sorted(filter(None, found), key=str.lower): print(name, found[name])`;

export async function describePython(): Promise<Toolset> {
  const { words, version } = await findPython();
  const listed = (await ask([...words, "-E", "-c", LIST_PACKAGES]))?.output ?? "";
  return { version: `Python ${version.split(" ")[0]}`, libraries: listed.split(/\r?\n/).filter(Boolean) };
}

/** The header is PEP 552's, with which Python checks bytecode against its source at every import. */
const PRINT_BYTECODE = `
import importlib.util, marshal, sys
source = sys.stdin.buffer.read()
header = importlib.util.MAGIC_NUMBER + bytes([3, 0, 0, 0]) + importlib.util.source_hash(source)
print((header + marshal.dumps(compile(source, 'kit', 'exec'))).hex())`;

/**
 * Puts a kit's bytecode where Python looks for it. Compiling the kit takes longer than a simple bot's whole match, and
 * a bot cannot keep bytecode of its own.
 */
export async function addBytecode(kit: string, python: Python, botContext: BuildContext): Promise<void> {
  const input = readFileSync(kit, "utf8");
  const key = hashOf([PRINT_BYTECODE, python.version, input]);
  const bytecode = await botContext.once(key, async (context) => {
    const cwd = context.sharedFolder;
    const path = join(cwd, `${key.slice(0, 16)}.pyc`);
    await throughCache(context, [key], path, async () => {
      const words = [...python.words, "-I", "-c", PRINT_BYTECODE];
      const failure = "Python cannot read its kit";
      const { output } = await runStep(context, { ...python, words, cwd, input, failure });
      writeStaged(path, Buffer.from(output.trim(), "hex"));
      return {};
    });
    return readFileSync(path);
  });
  const { dir, name } = parse(kit);
  const folder = join(dir, "__pycache__");
  // It may be a link to the author's own folder, which is never written to.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) unlinkSync(folder);
  writeStaged(join(folder, `${name}.${python.cacheTag}.pyc`), bytecode);
}
