import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { standInFor } from "../../games/kits";
import { type BundleRequest, bundle } from "../../system/bundles/bundle";
import { withInlineMap } from "../../system/bundles/source-maps";
import { NODE_WORDS } from "../../system/child-processes";
import type { LanguageDriver } from "../driver";
import { readSource } from "../file-set";
import { copyHost, nodeNeeds } from "../toolchain";
import { launchAsWasm } from "../wasm-launch";
import { starter } from "./starter";
import { findTypeErrors } from "./type-check";

export const BUNDLE = "arena-bot.cjs";
/** Node lets only a file with this ending use `await` at its top level. */
const MODULE_BUNDLE = "arena-bot.mjs";

const EXPORTS_A_BOT = /\bexport\s+default\b|\bexport\s*\{[^{}]*\bdefault\b|\bcreatePlayer\b/;
const READS_INPUT = /\bstdin\b|\b(read|readSync|readFileSync|createReadStream)\)?\(\s*0\b|\bfd:\s*0\b/;

/** Bundles a bot, as a program if it reads its own standard input, and otherwise as a module for the SDK to run. */
async function bundleBot(request: BundleRequest) {
  const text = readSource(request.specifier, basename(request.specifier));
  if (!EXPORTS_A_BOT.test(text)) {
    const program = await bundle({ ...request, isProgram: true });
    const mayExportBot = /\bexports\b/.test(text) && program.code.includes("createPlayer");
    if (READS_INPUT.test(program.code) && !mayExportBot) return { ...program, usesKit: false };
  }
  return { ...(await bundle(request)), usesKit: true };
}

/** Makes a bundle's stack traces and breakpoints lead to the sources in `folder`. */
function inlineMap(file: string, folder: string): void {
  const [code, map] = [file, `${file}.map`].map((path) => readFileSync(path, "utf8"));
  writeFileSync(file, withInlineMap({ code, map }, folder));
}

/** TypeScript and JavaScript. A bot is bundled when it is read, so its snapshot is one file that needs only Node. */
export const javascript: LanguageDriver = {
  name: "javascript",
  endings: [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"],
  usualEndings: [".ts", ".js", ".mjs"],
  toolingFiles: /\.(test|spec|config|d)\.[cm]?[jt]s$/i,
  mainFileSigns:
    /export\s+default|module\.exports\s*=\s*class|^run\(|["']ready\b|\b(main|tick|play)\s*\([^()]*\)\s*\{/m,
  parameterExample: 'this.param("boldness", 5, 1, 10)',
  references: (text) => [...text.matchAll(/["']\.\/([^"'\n]+)["']/g)].map(([, name]) => name),
  sample: { name: "sample.cjs", text: 'console.log("ready");\n' },
  starter,
  findTypeErrors,
  describe: () => ({ version: `Node.js ${process.versions.node}`, libraries: [] }),
  describeForWasm: () => ({ version: "QuickJS, as WebAssembly", libraries: [] }),

  async collect({ game, main, files }) {
    const { folder, confineTo } = files;
    const { code, map, isModule, usesKit } = await bundleBot({
      specifier: main,
      folder,
      standIn: standInFor(game),
      confineTo,
    });
    const bundled = join(dirname(main), isModule ? MODULE_BUNDLE : BUNDLE);
    files.set(bundled, Buffer.from(code));
    files.set(`${bundled}.map`, Buffer.from(map));
    return { main: bundled, usesKit, readsNeighbours: /__dirname|__arena\.url/.test(code) };
  },

  async build({ snapshot, home, main, readsFile }, context) {
    const { usesKit } = snapshot;
    if (!usesKit && `${snapshot.main}.map` in snapshot.files) inlineMap(main, home);
    // Encoded, since Windows PowerShell would drop the quotes from a command that starts a debugger.
    const settings = encodeURIComponent(JSON.stringify(context.settings));
    const script = usesKit
      ? [await copyHost(context, "bot-host.cjs"), context.botSideFile, main, settings]
      : ["--enable-source-maps", main];
    return {
      words: [...NODE_WORDS, `--max-old-space-size=${context.memoryMb}`, ...script],
      needs: [context.sharedFolder, ...nodeNeeds()],
      env: readsFile ? { ARENA_READS: readsFile } : undefined,
      bundle: usesKit ? main : undefined,
      outside: { reportsReads: usesKit },
    };
  },

  buildForWasm(bot, context) {
    const { botSideFile, settings } = context;
    const { usesKit } = bot.snapshot;
    const sdk = usesKit ? { botSideFile, settings } : undefined;
    return {
      ...launchAsWasm(bot, context, { runtime: "javascript", sdk }),
      bundle: usesKit ? bot.main : undefined,
    };
  },

  debug({ launch, sourceFolder, inputFile }) {
    const [node, ...args] = launch.command.words;
    if (sourceFolder) inlineMap(launch.bundle ?? args[args.length - 1], sourceFolder);
    return { words: [node, "--inspect-brk", ...args], input: inputFile };
  },
};
