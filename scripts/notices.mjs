// The licences of the libraries that a build copies into its output, found from esbuild's metafile.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const FILE = "THIRD-PARTY.txt";
const SEPARATOR = `\n\n${"=".repeat(100)}\n\n`;
/** tsup's stand-ins for `import.meta.url`, and esbuild's for a file that is left out, are a compiler's output. */
const NO_LIBRARY = /node_modules\/tsup\/assets\/|^\(disabled\):/;
/** The licences of libraries that are published without theirs. */
const KEPT_LICENCES = fileURLToPath(new URL("licences", import.meta.url));

/** The notice for the installed package in `folder`. */
export function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotice)/i.test(file))
    .map((file) => join(folder, file));
  const kept = join(KEPT_LICENCES, `${name}.txt`);
  if (existsSync(kept)) files.push(kept);
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file in ${folder}.`);
  const texts = files.sort().map((file) => readFileSync(file, "utf8").trim());
  return [`This software includes ${name} ${version}, under this licence:`, ...texts].join("\n\n");
}

/** The folder of the installed package that holds a file, if one does. Metafile paths always use "/". */
function packageFolder(input) {
  const parts = input.split("/");
  const name = parts.lastIndexOf("node_modules") + 1;
  return name > 0 ? parts.slice(0, name + (parts[name].startsWith("@") ? 2 : 1)).join("/") : undefined;
}

/** The notices that an earlier build wrote into `folder`. */
export function readNotices(folder) {
  const path = join(folder, FILE);
  return existsSync(path) ? readFileSync(path, "utf8").trimEnd().split(SEPARATOR) : [];
}

/**
 * A notice for each library in the output of a build that ran in `workingFolder`. One of our own built files
 * brings the notices that lie beside it, since the metafile cannot see what is inside that file.
 */
export function bundledNotices(metafile, workingFolder = ".") {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs
    .filter(([input, { bytesInOutput }]) => bytesInOutput > 0 && !NO_LIBRARY.test(input))
    .flatMap(([input]) => {
      const library = packageFolder(input);
      return library
        ? noticeOf(resolve(workingFolder, library))
        : readNotices(resolve(workingFolder, dirname(input)));
    });
}

/** Notices as one text: each once, in order of name. */
export function formatNotices(notices) {
  return `${[...new Set(notices)].sort().join(SEPARATOR)}\n`;
}

/** Adds notices to the THIRD-PARTY.txt in `folder`. A folder with no library in it gets no such file. */
export function addNotices(folder, notices) {
  if (notices.length === 0) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), formatNotices([...readNotices(folder), ...notices]));
}

/** An esbuild plugin that keeps the THIRD-PARTY.txt beside a build's output complete. */
export const noticesPlugin = {
  name: "notices",
  setup({ initialOptions, onEnd }) {
    const { absWorkingDir = ".", outdir, outfile } = initialOptions;
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      if (!metafile) return;
      addNotices(resolve(absWorkingDir, outdir ?? dirname(outfile)), bundledNotices(metafile, absWorkingDir));
    });
  },
};
