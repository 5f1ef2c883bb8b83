import { join } from "node:path";
import { ask, candidates, missingTool, type Tool } from "../toolchain";

/** Python resolves its own path, since Node cannot follow the app execution alias that it may be on Windows. */
const DESCRIBE_PYTHON =
  "import os,sys,json,site;assert sys.version_info>=(3,8);print(json.dumps([sys.executable,os.path.realpath(sys.executable),site.getuserbase(),site.getusersitepackages(),sys.prefix,sys.base_prefix]))";

export async function findPython(): Promise<Tool> {
  for (const words of candidates("PYTHON", ["python3", "python", "py -3"])) {
    // -I keeps the working directory, which may be full of entries, off the import path.
    const described = await ask([...words, "-I", "-c", DESCRIBE_PYTHON]);
    if (described === undefined) continue;
    // The interpreter itself starts much sooner than a version manager's shim for it.
    const [executable, real, userBase, userPackages, ...prefixes]: string[] = JSON.parse(described);
    const parts = prefixes.flatMap((prefix) =>
      ["lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)),
    );
    // "pip install --user" puts packages under the user's home, and a sandbox has another.
    const env = { PYTHONUSERBASE: userBase };
    return { words: [executable], needs: [executable, real, userPackages, ...parts], env };
  }
  throw missingTool(
    "PYTHON",
    "Python 3.8 or later",
    'Install Python from python.org, or with "apt install python3".',
  );
}
