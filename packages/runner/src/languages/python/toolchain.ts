import { join } from "node:path";
import { ask, candidates, missingTool, type Tool } from "../toolchain";

/** Python resolves its own path, since Node cannot follow the app execution alias that it may be on Windows. */
const DESCRIBE_PYTHON =
  "import os,sys,site;assert sys.version_info>=(3,8);os.write(1,os.fsencode(chr(0).join([sys.implementation.cache_tag,sys.version,sys.executable,os.path.realpath(sys.executable),site.getuserbase(),site.getusersitepackages(),sys.prefix,sys.base_prefix])))";

export interface Python extends Tool {
  /** What it adds to the names of its bytecode files, such as "cpython-311". */
  cacheTag: string;
  version: string;
}

export async function findPython(): Promise<Python> {
  for (const words of candidates("PYTHON", ["python3", "python", "py -3"])) {
    // -I keeps the working directory, which may be full of entries, off the import path.
    const described = await ask([...words, "-I", "-c", DESCRIBE_PYTHON]);
    if (described === undefined) continue;
    // The interpreter itself starts much sooner than a version manager's shim for it.
    const [cacheTag, version, executable, real, userBase, userPackages, ...prefixes] = described.split("\0");
    const parts = prefixes.flatMap((prefix) =>
      ["lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)),
    );
    // "pip install --user" puts packages under the user's home, and a sandbox has another.
    const env = { PYTHONUSERBASE: userBase };
    return { words: [executable], needs: [executable, real, userPackages, ...parts], env, cacheTag, version };
  }
  throw missingTool(
    "PYTHON",
    "Python 3.8 or later",
    'Install Python from python.org, or with "apt install python3".',
  );
}
