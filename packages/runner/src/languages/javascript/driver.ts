import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "../../system/bundles/bundle";
import { withInlineMap } from "../../system/bundles/source-maps";
import { programPath } from "../../system/program-files";
import { writeStaged } from "../../system/staging";
import { outOfMemory } from "../crashes";
import type { BuildTools, LanguageDriver } from "../driver";
import { installedBeside } from "../toolchain";
import { starter } from "./starter";
import { findTypeErrors } from "./type-check";

export const BUNDLE = "arena-bot.cjs";
/** Address space that Node counts as data and never touches: threads' stacks, and from Node 24 its code range. */
const NODE_RESERVES_MB = Number.parseInt(process.versions.node, 10) >= 22 ? 640 : 96;

/** Copies the program that makes a protocol bot of a bundle to where the sandbox can read it. */
async function stageBotHost({ sharedFolder }: BuildTools): Promise<string> {
  const path = join(sharedFolder, "bot-host.cjs");
  writeStaged(path, readFileSync(programPath("bot-host.cjs")));
  return path;
}

/** TypeScript and JavaScript. A bot is bundled when it is read, so its snapshot is one file that needs only Node. */
export const javascript: LanguageDriver = {
  name: "javascript",
  endings: [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"],
  usualEndings: [".ts", ".js", ".mjs"],
  toolingFiles: /\.(test|spec|config|d)\.[cm]?[jt]s$/i,
  mainFileSigns:
    /export\s+default|module\.exports\s*=\s*class|^run\(|["']ready\b|\b(main|tick|play)\s*\([^)]*\)\s*\{/m,
  parameterExample: 'this.param("boldness", 5, 1, 10)',
  references: (text) => [...text.matchAll(/["']\.\/([^"'\n]+)["']/g)].map(([, name]) => name),
  starter,
  findTypeErrors,

  async collect({ game, main, files }) {
    const { folder, confineTo } = files;
    const standIn = game.library && { name: game.name, code: game.library.code };
    const { code, map } = await bundle({ specifier: main, folder, sdk: game.sdk, standIn, confineTo });
    const bundled = join(dirname(main), BUNDLE);
    files.set(bundled, Buffer.from(code));
    files.set(`${bundled}.map`, Buffer.from(map));
    return { main: bundled, usesKit: true, readsNeighbours: /__dirname|__arena\.url/.test(code) };
  },

  async build({ home, main, cwd }, tools) {
    const { memoryMb } = tools;
    const host = await tools.once("bot host", stageBotHost);
    const node = process.execPath;
    const command = tools.confine({
      words: [
        node,
        `--max-old-space-size=${memoryMb}`,
        host,
        tools.gameFile,
        main,
        JSON.stringify(tools.settings),
      ],
      cwd,
      reads: [home, tools.sharedFolder, ...installedBeside(node, ["lib"])],
      memoryMb,
      reservesMb: NODE_RESERVES_MB,
    });
    return { command, bundle: main };
  },

  readCrash: ({ log, memoryMb }) =>
    /out of memory|allocation failed|std::bad_alloc/i.test(log) ? outOfMemory(memoryMb) : undefined,

  debug({ launch, sourceFolder, inputFile }) {
    if (launch.bundle && sourceFolder) {
      // Stack traces and breakpoints then lead to the author's own files.
      const [code, map] = [launch.bundle, `${launch.bundle}.map`].map((path) => readFileSync(path, "utf8"));
      writeFileSync(launch.bundle, withInlineMap({ code, map }, sourceFolder));
    }
    const [node, ...args] = launch.command.words;
    return { words: [node, "--inspect-brk", ...args], input: inputFile };
  },
};
