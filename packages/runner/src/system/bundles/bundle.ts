import { readFileSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "@arena/game";
import { endingOf, isFile, isInside, megabytes, readLimited } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import type { Loader, Message, Plugin } from "esbuild";
import { MAX_BOT_BYTES, MAX_SOURCE_BYTES } from "../limits";
import { programPath } from "../program-files";
import { runEsbuild } from "./esbuild";
import { type Bundle, SDK_SOURCE } from "./source-maps";

export interface BundleRequest {
  /** A file's path or a package's name. */
  specifier: string;
  /** Where the search starts, and what paths in messages and source maps are relative to. */
  folder: string;
  /** The code of a module in `folder` to bundle in place of `specifier`. */
  source?: string;
  /** Whether to drop comments, names and paths. */
  isMinified?: boolean;
  /** Code that stands for a relative import of any of these names, whatever file is there. */
  standIn?: { names: string[]; code: string; loader: "js" | "ts" };
  /** The one file or folder, as a real path, that all imports but the SDK must lie in. */
  confineTo?: string;
  /** Whether Node is to run it directly. It then need not be strict, and may use `await` at its top level. */
  isProgram?: boolean;
}

const LOADERS: Record<string, Loader> = {
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".js": "js",
  ".mjs": "js",
  ".cjs": "js",
  ".json": "json",
  ".txt": "text",
};
/** These files stand for the packages that a bot or a game may import, whatever is installed. */
const OWN_COPIES = new Map<string, Parameters<typeof programPath>[0]>([
  ["@arena/bot-sdk", "sdk.js"],
  ["@arena/game", "game-api.cjs"],
  ["@arena/game/define", "game-define.cjs"],
]);
const SHOWN_ERRORS = 5;

/** Reads every file itself, which is what lets it fix encodings, limit sizes and confine imports. */
function reader({ folder, standIn, confineTo }: BundleRequest): Plugin {
  let totalBytes = 0;
  const load = (path: string): { contents: string; loader: Loader } => {
    if (confineTo && !isInside(realpathSync(path), confineTo)) {
      throw new InputError(
        "in the sandbox, a bot can import only its own files and the SDK. A bot with several files must be a folder or a zip.",
        "broken-bot",
      );
    }
    const shownAs = relative(folder, path);
    const loader = LOADERS[endingOf(path)];
    if (!loader)
      throw new InputError(
        `${shownAs} cannot be imported: only TypeScript, JavaScript, JSON and .txt files can.`,
        "broken-bot",
      );
    const content = readLimited(
      path,
      shownAs,
      path.includes(`${sep}node_modules${sep}`) ? MAX_BOT_BYTES : MAX_SOURCE_BYTES,
    );
    totalBytes += content.length;
    if (totalBytes > MAX_BOT_BYTES)
      throw new InputError(
        `its imports add up to more than the limit of ${megabytes(MAX_BOT_BYTES)}.`,
        "broken-bot",
      );
    // esbuild would follow such a comment to any file on the machine.
    return {
      contents: decodeText(content).replace(/(?<=\/[/*][#@] )sourceMappingURL=/g, "sourceMappingUrl="),
      loader,
    };
  };
  return {
    name: "arena",
    setup(build) {
      build.onResolve({ filter: /^@arena\// }, ({ path }) =>
        OWN_COPIES.has(path) ? { path, namespace: SDK_SOURCE, sideEffects: false } : undefined,
      );
      if (standIn) {
        const namespace = `${SDK_SOURCE}-game`;
        const filter = new RegExp(`^(\\.\\.?/)+(${standIn.names.join("|")})(\\.[jt]s)?$`);
        build.onResolve({ filter }, () => ({ path: standIn.names[0], namespace }));
        build.onLoad({ filter: /./, namespace }, () => ({ contents: standIn.code, loader: standIn.loader }));
      }
      build.onLoad({ filter: /./, namespace: SDK_SOURCE }, ({ path }) => ({
        contents: readFileSync(programPath(OWN_COPIES.get(path) ?? "sdk.js")),
      }));
      build.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        try {
          return load(path);
        } catch (error) {
          return { errors: [{ text: (error as Error).message }] };
        }
      });
    },
  };
}

const OWN_URL =
  'const __arena = { get url() { return require("node:url").pathToFileURL(__filename).href; } };';
/** What CommonJS has and an ES module lacks. */
const COMMONJS_NAMES =
  'const __node = { module: await import("node:module"), url: await import("node:url"), path: await import("node:path") };' +
  " globalThis.require = __node.module.createRequire(import.meta.url);" +
  " globalThis.__filename = __node.url.fileURLToPath(import.meta.url);" +
  " globalThis.__dirname = __node.path.dirname(globalThis.__filename);";

function isTopLevelAwait({ text }: Message): boolean {
  return text.startsWith("Top-level await");
}

function describe(message: Message): string {
  const { text, location } = message;
  const reason = isTopLevelAwait(message) ? "await cannot be used at the top level of a bot's file" : text;
  if (!location || location.file === "<stdin>") return reason;
  const source = location.lineText.length <= 200 ? `\n    ${location.lineText.trim()}` : "";
  return `${location.file}:${location.line}:${location.column + 1}: ${reason}${source}`;
}

/**
 * Bundles a module with all that it imports. None of that code runs. `entry` is the module's own file.
 *
 * @returns CommonJS, unless `isModule` says that a program had to stay an ES module.
 */
export async function bundle(
  request: BundleRequest,
  isModule = false,
): Promise<Bundle & { entry: string; isModule: boolean }> {
  const folder = realpathSync(request.folder);
  const result = await runEsbuild({
    ...(request.source === undefined
      ? { entryPoints: [request.specifier] }
      : { stdin: { contents: request.source, resolveDir: folder } }),
    minify: request.isMinified,
    absWorkingDir: folder,
    outfile: join(folder, "arena-bot.cjs"),
    write: false,
    metafile: true,
    bundle: true,
    format: isModule ? "esm" : "cjs",
    platform: "node",
    target: "node20",
    sourcemap: "external",
    sourcesContent: false,
    // A tsconfig.json could lie outside the entry, and would make the same bot differ from folder to folder.
    tsconfigRaw: { compilerOptions: { alwaysStrict: !request.isProgram } },
    define: {
      "import.meta.dirname": "__dirname",
      "import.meta.filename": "__filename",
      "import.meta.url": "__arena.url",
    },
    banner: {
      js: isModule
        ? `${COMMONJS_NAMES} ${OWN_URL}`
        : request.isProgram
          ? OWN_URL
          : `"use strict"; ${OWN_URL}`,
    },
    logLevel: "silent",
    plugins: [reader({ ...request, folder })],
  }).catch((error: { errors?: Message[] }) => {
    if (!error.errors) throw error;
    if (request.isProgram && !isModule && error.errors.some(isTopLevelAwait)) return undefined;
    const lines = error.errors.slice(0, SHOWN_ERRORS).map(describe);
    throw new InputError(
      lines.length === 1 ? lines[0] : `it does not build:\n${lines.join("\n")}`,
      "broken-bot",
    );
  });
  if (!result) return bundle(request, true);
  const output = (ending: string): string =>
    result.outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  const [entry] = Object.values(result.metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  return { code: output(".cjs"), map: output(".map"), entry: resolve(folder, entry), isModule };
}

/** The real path of the file that a path or a package's name stands for. */
export async function findEntry(specifier: string, folder: string): Promise<string> {
  const isWholePath = isAbsolute(specifier) && isFile(specifier);
  return isWholePath ? realpathSync(specifier) : (await bundle({ specifier, folder })).entry;
}
