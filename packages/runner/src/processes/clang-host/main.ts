// Runs the clang++ that is itself WebAssembly, as if it were installed: node clang-host.cjs ES_MODULE ARGUMENT...
// It gets copies, in memory, of the working directory and of the arguments that are absolute paths, and has no way to any
// other file. Only what -o names is written.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isInside, portablePath } from "@arena/support/files";

type Tree = { [name: string]: Tree | Uint8Array | string };

function read(path: string): Tree | Uint8Array {
  if (!statSync(path).isDirectory()) return readFileSync(path);
  return Object.fromEntries(readdirSync(path).map((name) => [name, read(join(path, name))]));
}

/** The compiler's file system takes ".." for ".". Through one of clang's own overlays, such paths are resolved first. */
const OVERLAY = JSON.stringify({
  version: 0,
  "use-external-names": false,
  roots: [{ type: "directory-remap", name: "/bot", "external-contents": "/bot" }],
});

async function main([compiler, ...given]: string[]): Promise<void> {
  const [output] = given.splice(given.indexOf("-o") + 1, 1, "-");
  const arena: Tree = {};
  const paths = given.filter(isAbsolute);
  const args = given.map((word) => {
    if (!isAbsolute(word)) return word;
    // A file of a folder that was named before it stays in that folder.
    const top = paths.find((path) => isInside(word, path)) ?? word;
    arena[basename(top)] ??= read(top);
    return `/arena/${portablePath(dirname(top), word)}`;
  });
  const files: Tree = { bot: read("."), arena, "overlay.json": OVERLAY };
  const { runClang, Exit } = await import(pathToFileURL(compiler).href);
  // The result comes as standard output, since that file system copies a whole file for each piece that is added.
  const pieces: Uint8Array[] = [];
  const options = {
    decodeASCII: false,
    fetchProgress() {},
    stdout: (bytes: Uint8Array | null) => bytes && pieces.push(bytes.slice()),
    stderr: (bytes: Uint8Array | null) => bytes && process.stderr.write(bytes.slice()),
  };
  try {
    await runClang(null, {}, options);
    await runClang(
      ["clang++", "-working-directory=/bot", "-ivfsoverlay", "/overlay.json", ...args],
      files,
      options,
    );
    writeFileSync(output, Buffer.concat(pieces));
  } catch (error) {
    process.exitCode = 1;
    if (error instanceof RangeError || Object(error).name === "RuntimeError")
      console.error(`The compiler ran out of memory or of stack, or failed (${error}).`);
    else if (!(error instanceof Exit)) throw error;
  }
}

void main(process.argv.slice(2));
