// What the drivers share in starting a bot as WebAssembly.
import { posix } from "node:path";
import type { Settings } from "@arena/game";
import { NODE_WORDS } from "../system/child-processes";
import { programPath } from "../system/program-files";
import { writeStaged } from "../system/staging";
import type { BuildContext, CopiedBot, Launch } from "./driver";
import { brokenBot } from "./errors";

/** What runs a bot. Every path is of this machine. */
type WasmRuntime =
  | { runtime: "javascript"; sdk?: { botSideFile: string; settings: Settings } }
  | { runtime: "python"; kit?: string }
  /** `module` has been metered. */
  | { runtime: "program"; module: string };

/** All that the host needs to run a bot, as plain JSON. */
export type WasmBot = WasmRuntime & {
  /** The folder of its copy, from which the other paths start. */
  home: string;
  main: string;
  /** By the path at which the bot finds it, each file that it may read. A path that ends with a slash is a folder. */
  files: Record<string, string>;
  memoryMb: number;
};

/** A bot's files, also at the paths that its author spelled in another way. */
function filesOf({ snapshot, dataPaths }: CopiedBot, { runtime }: WasmRuntime): Record<string, string> {
  const paths = [...Object.keys(snapshot.files), ...(snapshot.emptyFolders ?? []).map((path) => `${path}/`)];
  const files = new Map(paths.map((path) => [path, path]));
  for (const [spelling, meaning] of dataPaths) {
    // JavaScript's files are asked for with every backslash made a slash.
    const asked = runtime === "javascript" ? spelling.replaceAll("\\", "/") : spelling;
    const alias = posix.join(posix.dirname(snapshot.main), asked);
    const clashes = (path: string): boolean => path === alias || alias.startsWith(`${path}/`);
    if (alias.startsWith("../") || [...files.keys()].some(clashes)) continue;
    const isFolder = !files.has(meaning);
    if (!isFolder && [...files.keys()].some((path) => path.startsWith(`${alias}/`))) continue;
    for (const path of paths.filter((path) =>
      isFolder ? path.startsWith(`${meaning}/`) : path === meaning,
    )) {
      const seen = alias + path.slice(meaning.length);
      if (!files.has(seen)) files.set(seen, path);
    }
  }
  return Object.fromEntries(files);
}

export function launchAsWasm(copy: CopiedBot, context: BuildContext, runtime: WasmRuntime): Launch {
  const { snapshot, home } = copy;
  const bot: WasmBot = {
    ...runtime,
    home,
    main: snapshot.main,
    files: filesOf(copy, runtime),
    memoryMb: context.memoryMb,
  };
  const wasm = `${home}-wasm.json`;
  context.cachedFiles.push(wasm);
  writeStaged(wasm, JSON.stringify(bot));
  return {
    words: [...NODE_WORDS, programPath("wasm-host.cjs"), wasm],
    needs: [],
    wasm,
    outside: { reportsReads: true },
  };
}

const KINDS: Record<string, string> = {
  java: "Java",
  rust: "Rust's sources",
  manifest: "a bot.toml",
  executable: "a ready-made program or a script",
  command: "a command",
};

/** The build of every driver that has no `buildForWasm`. */
export function refuseForWasm({ snapshot }: CopiedBot): never {
  throw brokenBot(
    `WebAssembly's sandbox cannot run ${KINDS[snapshot.language] ?? snapshot.language}. It runs TypeScript, JavaScript, Python, C++ and .wasm files, which Rust, Go and Zig can make.`,
  );
}
