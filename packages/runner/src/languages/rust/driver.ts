import { join, parse, posix } from "node:path";
import { decodeText } from "@arena/game/internal/text";
import { gamesWithKits } from "../../games/kits";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { LanguageDriver, UnreadBot } from "../driver";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native-debugger";
import type { Snapshot } from "../snapshot";
import { CARGO_FILE, type CargoPackage, findRustProject, isCargoOutput, parseCargoFile } from "./cargo";
import { findRustc } from "./toolchain";

/** Nothing reports what a compiled program reads, so this tells only whether it may read anything. */
const OPENS_FILES = /\b(fs|Command|extern)\b/;
/** The kit is quicker if it knows that a bot has none of these. */
const PRINTS = /println|print\s*!|\b(dbg|std(out|err)|fs|Command|extern)\b/;
const SHARED_KIT = "arena_kit.rs";
const LONE_SOURCE: CargoPackage = { flags: ["--edition=2021"], env: {} };

/** The files that a source may bring in, from its own folder or from the one that is named after it. */
function filesNamed(text: string, path = ""): string[] {
  const modules = [...text.matchAll(/^(?![ \t]*\/\/).*?\bmod\s+(\w+)\s*;/gm)].flatMap(([, name]) => [
    `${name}.rs`,
    `${name}/mod.rs`,
  ]);
  const paths = [...text.matchAll(/(?:#\[path\s*=|\binclude(?:_str|_bytes)?!\s*\()\s*"([^"\n]+)"/g)].map(
    ([, name]) => name,
  );
  return [...modules, ...paths, ...(path ? modules.map((name) => `${parse(path).name}/${name}`) : [])];
}

function mentions({ files }: Snapshot, pattern: RegExp): boolean {
  const own = Object.keys(files).filter((path) => posix.basename(path) !== SHARED_KIT);
  return own.some((path) => pattern.test(Buffer.from(files[path]).toString()));
}

function collectFrom(bot: UnreadBot): boolean {
  const gameOf = (name: string) => gamesWithKits(bot.game).find((game) => name === `${game}.rs`);
  return collectWithKit(bot, { folder: "rust", gameOf, needs: filesNamed });
}

/** The Cargo package that a bot's main source lies in, with its paths counted from the bot's folder. */
async function packageOf({ main, files }: Snapshot): Promise<CargoPackage> {
  const folders = main.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
  const root = folders.reverse().find((folder) => Object.hasOwn(files, posix.join(folder, CARGO_FILE)));
  if (root === undefined) return LONE_SOURCE;
  const text = Buffer.from(files[posix.join(root, CARGO_FILE)]).toString();
  const { library, ...rest } = await parseCargoFile(text, (path) =>
    Object.hasOwn(files, posix.join(root, String(path))),
  );
  return { ...rest, library: library && { ...library, path: posix.join(root, library.path) } };
}

export const rust: LanguageDriver = {
  name: "rust",
  endings: [".rs"],
  toolingFiles: /^build\.rs$/,
  mainFileSigns: /\brun::<|"ready\b/,
  parameterExample: 'param("boldness", 5.0, 1.0, 10.0)',
  references: filesNamed,
  sample: { name: "sample.rs", text: 'fn main() { println!("ready"); }\n' },
  findProject: findRustProject,
  isBuildOutput: isCargoOutput,
  starter: (request) => starterWithKit(request, "rust"),

  collect(bot) {
    const { main, files } = bot;
    for (const [path, content] of files.entries()) {
      if (parse(path).base === CARGO_FILE) files.set(path, Buffer.from(decodeText(content)));
    }
    // A package's library may be what declares the kit's module.
    const library = files.entries().find(([path]) => path.endsWith(join("src", "lib.rs")))?.[0];
    const kitUses = [main, ...(library ? [library] : [])].map((root) => collectFrom({ ...bot, main: root }));
    return { main, usesKit: kitUses.includes(true), readsNeighbours: false };
  },

  async build({ snapshot, home, cwd }, tools) {
    const { flags, env, library } = await packageOf(snapshot);
    const rustc = await tools.once("Rust compiler", findRustc);
    const profile = tools.debugging ? ["-g"] : ["-Copt-level=3", "-Cstrip=debuginfo"];
    const compileCrate = (name: string, source: string, more: string[]) =>
      compile(tools, {
        home,
        name,
        cacheKey: [snapshot.hash, rustc.version, ...profile],
        plan: async (output) => ({
          words: [...rustc.words, ...flags, ...profile, ...more, sourceWord(source), "-o", output],
          reads: rustc.needs,
          env: { ...env, ...(!mentions(snapshot, PRINTS) && { ARENA_NEVER_PRINTS: "1" }) },
        }),
      });
    const built =
      library &&
      (await compileCrate("libarena.rlib", library.path, [
        "--crate-type=lib",
        `--crate-name=${library.name}`,
      ]));
    const linked = built ? [`--extern=${library.name}=${built.path}`] : [];
    const { path, warnings } = await compileCrate(PROGRAM_NAME, snapshot.main, [
      "--crate-name=arena_bot",
      ...linked,
    ]);
    return {
      outside: { settings: [], reportsReads: !mentions(snapshot, OPENS_FILES) },
      warnings: [built?.warnings, warnings].filter(Boolean).join("\n"),
      command: tools.confine({ words: [path], cwd, reads: [home], memoryMb: tools.memoryMb }),
    };
  },

  debug: nativeDebugger,
};
