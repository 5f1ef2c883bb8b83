import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withInlineMap } from "../../system/bundles/source-maps";
import { NODE_WORDS } from "../../system/child-processes";
import type { LanguageDriver } from "../driver";
import { stageHost } from "../host-programs";
import { installedBeside } from "../toolchain";
import { bundleBot } from "./program";
import { starter } from "./starter";
import { findTypeErrors } from "./type-check";

export const BUNDLE = "arena-bot.cjs";
/** Node lets only a file with this ending use `await` at its top level. */
const MODULE_BUNDLE = "arena-bot.mjs";

/** Makes a bundle's stack traces and breakpoints lead to the sources in `folder`. */
function inlineMap(bundle: string, folder: string): void {
  const [code, map] = [bundle, `${bundle}.map`].map((path) => readFileSync(path, "utf8"));
  writeFileSync(bundle, withInlineMap({ code, map }, folder));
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

  async collect({ game, main, files }) {
    const { folder, confineTo } = files;
    const { code, map, isModule, usesKit } = await bundleBot({
      specifier: main,
      folder,
      standIn: game.library && { name: game.name, code: game.library.code },
      confineTo,
    });
    const bundled = join(dirname(main), isModule ? MODULE_BUNDLE : BUNDLE);
    files.set(bundled, Buffer.from(code));
    files.set(`${bundled}.map`, Buffer.from(map));
    return { main: bundled, usesKit, readsNeighbours: /__dirname|__arena\.url/.test(code) };
  },

  async build({ snapshot, home, main, cwd, readsFile }, tools) {
    const { memoryMb } = tools;
    const { usesKit } = snapshot;
    if (!usesKit && `${snapshot.main}.map` in snapshot.files) inlineMap(main, home);
    // Encoded, since Windows PowerShell would drop the quotes from a command that starts a debugger.
    const settings = encodeURIComponent(JSON.stringify(tools.settings));
    const script = usesKit
      ? [await stageHost(tools, "bot-host.cjs"), tools.gameFile, main, settings]
      : ["--enable-source-maps", main];
    const command = tools.confine({
      words: [...NODE_WORDS, `--max-old-space-size=${memoryMb}`, ...script],
      cwd,
      env: readsFile ? { ARENA_READS: readsFile } : {},
      reads: [home, tools.sharedFolder, ...installedBeside(process.execPath, ["lib"])],
      memoryMb,
    });
    return { command, bundle: usesKit ? main : undefined, outside: { settings: [], reportsReads: usesKit } };
  },

  debug({ launch, sourceFolder, inputFile }) {
    const [node, ...args] = launch.command.words;
    if (sourceFolder) inlineMap(launch.bundle ?? args[args.length - 1], sourceFolder);
    return { words: [node, "--inspect-brk", ...args], input: inputFile };
  },
};
