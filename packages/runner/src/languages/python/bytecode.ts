// Compiling the kit takes longer than a simple bot's whole match, and a bot cannot keep bytecode of its own.
import { lstatSync, readFileSync, unlinkSync } from "node:fs";
import { join, parse } from "node:path";
import { hashOf } from "../../system/hash";
import { runTool } from "../../system/run-tool";
import { writeStaged } from "../../system/staging";
import type { BuildTools } from "../driver";
import { brokenBot } from "../errors";
import type { Python } from "./toolchain";

/** The header is PEP 552's, with which Python checks bytecode against its source at every import. */
const PRINT_BYTECODE = `
import importlib.util, marshal, sys
source = sys.stdin.buffer.read()
header = importlib.util.MAGIC_NUMBER + bytes([3, 0, 0, 0]) + importlib.util.source_hash(source)
print((header + marshal.dumps(compile(source, 'kit', 'exec'))).hex())`;

async function compile(source: Buffer, { words, needs, env }: Python, tools: BuildTools): Promise<Buffer> {
  const { memoryMb, signal, sharedFolder: cwd } = tools;
  const request = {
    words: [...words, "-I", "-c", PRINT_BYTECODE],
    cwd,
    reads: [cwd, ...needs],
    env,
    memoryMb,
  };
  const printed: string[] = [];
  const { code, errors } = await runTool(tools.confine(request), {
    onStart: (input) => input.end(source),
    onOutput: (text) => printed.push(text) > 0,
    timeoutMs: 20_000,
    signal,
  });
  if (code !== 0) throw brokenBot(`Python cannot read its kit:\n${errors.trimEnd()}`);
  return Buffer.from(printed.join("").trim(), "hex");
}

/** Puts a kit's bytecode where Python looks for it. */
export async function stageBytecode(kit: string, python: Python, botTools: BuildTools): Promise<void> {
  const source = readFileSync(kit);
  const key = hashOf([PRINT_BYTECODE, python.version, source]);
  const bytecode = await botTools.once(key, async (tools) => {
    const path = join(tools.sharedFolder, `${key.slice(0, 16)}.pyc`);
    const make = async (): Promise<void> => writeStaged(path, await compile(source, python, tools));
    await tools.cached({ key, paths: [path], make });
    return readFileSync(path);
  });
  const { dir, name } = parse(kit);
  const folder = join(dir, "__pycache__");
  // It may be a link to the author's own folder, which is never written to.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) unlinkSync(folder);
  writeStaged(join(folder, `${name}.${python.cacheTag}.pyc`), bytecode);
}
