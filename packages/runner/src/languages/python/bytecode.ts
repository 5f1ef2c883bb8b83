// Compiling the kit takes longer than a simple bot's whole match, and a bot cannot keep bytecode of its own.
import { lstatSync, readFileSync, unlinkSync } from "node:fs";
import { join, parse } from "node:path";
import { hashOf } from "../../system/hash";
import { writeStaged } from "../../system/staging";
import { throughCache } from "../build-cache";
import { runStep } from "../build-step";
import type { BuildContext } from "../driver";
import type { Python } from "./toolchain";

/** The header is PEP 552's, with which Python checks bytecode against its source at every import. */
const PRINT_BYTECODE = `
import importlib.util, marshal, sys
source = sys.stdin.buffer.read()
header = importlib.util.MAGIC_NUMBER + bytes([3, 0, 0, 0]) + importlib.util.source_hash(source)
print((header + marshal.dumps(compile(source, 'kit', 'exec'))).hex())`;

/** Puts a kit's bytecode where Python looks for it. */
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
