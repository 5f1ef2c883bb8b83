import { basename, posix } from "node:path";
import { gamesWithKits } from "../../games/kits";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { BuildTools, LanguageDriver, StagedBot } from "../driver";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native-debugger";
import type { Snapshot } from "../snapshot";
import { buildWithCargo, CARGO_FILE, SHARED_KIT } from "./cargo";
import { collectCargoProject, findRustProject, isCargoOutput, isCargoSetting } from "./project";
import { filesNamed } from "./sources";
import { findRustc } from "./toolchain";

/** Nothing reports what a compiled program reads, so this tells only whether it may read anything. */
const OPENS_FILES = /\b(fs|Command|extern)\b/;
/** The kit is quicker if it knows that a bot has none of these. */
const PRINTS = /println|print\s*!|\b(dbg|std(out|err)|fs|Command|extern)\b/;

const isManifest = (main: string): boolean => basename(main).toLowerCase() === CARGO_FILE.toLowerCase();

function mentions({ files }: Snapshot, pattern: RegExp): boolean {
  const own = Object.keys(files).filter((path) => posix.basename(path) !== SHARED_KIT);
  return own.some((path) => pattern.test(Buffer.from(files[path]).toString()));
}

async function buildWithRustc({ snapshot, home }: StagedBot, env: Record<string, string>, tools: BuildTools) {
  const rustc = await tools.once("Rust compiler", findRustc);
  const profile = tools.debugging ? ["-g"] : ["-Copt-level=3", "-Cstrip=debuginfo"];
  const words = [...rustc.words, "--edition=2021", ...profile, "--crate-name=arena_bot"];
  const { path, warnings } = await compile(tools, {
    home,
    name: PROGRAM_NAME,
    cacheKey: [snapshot.hash, rustc.version, ...profile],
    plan: async (output) => ({
      words: [...words, sourceWord(snapshot.main), "-o", output],
      reads: rustc.needs,
      env,
    }),
  });
  return { path, warnings, hasOutsideCrates: false };
}

export const rust: LanguageDriver = {
  name: "rust",
  endings: [".rs"],
  mainFileName: CARGO_FILE.toLowerCase(),
  toolingFiles: /^build\.rs$/,
  mainFileSigns: /\brun::<|"ready\b/,
  parameterExample: 'param("boldness", 5.0, 1.0, 10.0)',
  references: filesNamed,
  sample: { name: "sample.rs", text: 'fn main() { println!("ready"); }\n' },
  findProject: findRustProject,
  isBuildOutput: isCargoOutput,
  readsHidden: isCargoSetting,
  starter: (request) => starterWithKit(request, "rust"),

  collect(bot) {
    if (isManifest(bot.main)) return collectCargoProject(bot);
    const gameOf = (name: string) => gamesWithKits(bot.game).find((game) => name === `${game}.rs`);
    const usesKit = collectWithKit(bot, { folder: "rust", gameOf, needs: filesNamed });
    return { main: bot.main, usesKit, readsNeighbours: false };
  },

  async build(bot, tools) {
    const { snapshot, home, cwd } = bot;
    const env: Record<string, string> = mentions(snapshot, PRINTS) ? {} : { ARENA_NEVER_PRINTS: "1" };
    const build = isManifest(snapshot.main) ? buildWithCargo : buildWithRustc;
    const { path, warnings, hasOutsideCrates } = await build(bot, env, tools);
    return {
      outside: { settings: [], reportsReads: !hasOutsideCrates && !mentions(snapshot, OPENS_FILES) },
      warnings,
      command: tools.confine({ words: [path], cwd, reads: [home], memoryMb: tools.memoryMb }),
    };
  },

  debug: nativeDebugger,
};
