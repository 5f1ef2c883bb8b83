import { basename, join } from "node:path";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { BuildContext, CopiedBot, LanguageDriver } from "../driver";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native";
import { mentions } from "../snapshot";
import { buildWithCargo, CARGO_FILE, SHARED_KIT } from "./cargo";
import { collectCargoProject, filesNamed, findCargoProject, isCargoOutput, isCargoSetting } from "./project";
import { describeRust, findRustc } from "./toolchain";

/** Nothing reports what a compiled program reads, so this tells only whether it may read anything. */
const OPENS_FILES = /\b(fs|Command|extern)\b/;
/** The kit is quicker if it knows that a bot has none of these. */
const PRINTS = /println|print\s*!|\b(dbg|std(out|err)|fs|Command|extern)\b/;

const isCargoFile = (main: string): boolean => basename(main).toLowerCase() === CARGO_FILE.toLowerCase();

async function buildWithRustc(
  { snapshot, home }: CopiedBot,
  env: Record<string, string>,
  context: BuildContext,
) {
  const rustc = await context.once("Rust compiler", findRustc);
  const profile = context.debugging ? ["-g"] : ["-Copt-level=3", "-Cstrip=debuginfo"];
  const words = [...rustc.words, "--edition=2021", ...profile, "--crate-name=arena_bot"];
  const path = join(home, PROGRAM_NAME);
  const { warnings } = await compile(context, {
    path,
    cacheKey: [snapshot.hash, rustc.version, ...profile],
    plan: () => ({ words: [...words, sourceWord(snapshot.main)], needs: rustc.needs, env }),
  });
  return { path, warnings, hasOutsideCrates: false };
}

export const rust: LanguageDriver = {
  name: "rust",
  endings: [".rs"],
  mainFileName: CARGO_FILE,
  describe: describeRust,
  toolingFiles: /^build\.rs$/,
  mainFileSigns: /\brun::<|"ready\b/,
  parameterExample: 'param("boldness", 5.0, 1.0, 10.0)',
  references: filesNamed,
  sample: { name: "sample.rs", text: 'fn main() { println!("ready"); }\n' },
  findProject: findCargoProject,
  isBuildOutput: isCargoOutput,
  readsHidden: isCargoSetting,
  starter: (request) => starterWithKit(request, "rust"),
  debug: nativeDebugger,

  collect: (bot) => ({
    usesKit: isCargoFile(bot.main) ? collectCargoProject(bot) : collectWithKit(bot, "rust", filesNamed),
  }),

  async build(bot, context) {
    const { snapshot } = bot;
    const env: Record<string, string> = mentions(snapshot, PRINTS, SHARED_KIT)
      ? {}
      : { ARENA_NEVER_PRINTS: "1" };
    const build = isCargoFile(snapshot.main) ? buildWithCargo : buildWithRustc;
    const { path, warnings, hasOutsideCrates } = await build(bot, env, context);
    const reportsReads = !hasOutsideCrates && !mentions(snapshot, OPENS_FILES, SHARED_KIT);
    return { words: [path], needs: [], warnings, outside: { reportsReads } };
  },
};
