import { dirname, join } from "node:path";
import { gamesWithKits, kitFileOf, readKit } from "../../games/kits";
import { compile, PROGRAM_NAME } from "../compile";
import type { LanguageDriver, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native";
import { mentions } from "../snapshot";
import { planProgram } from "./program";
import { CPP_ENDINGS, companionsOf, cppIncludes, HEADER_ENDINGS, mendIncludes } from "./sources";
import {
  type CppCompiler,
  describeCompiler,
  findCompiler,
  GRADER,
  graderFiles,
  listHeaders,
} from "./toolchain";
import { buildForWasm, describeForWasm } from "./wasm/module";

/** Nothing reports what a compiled program reads, so this tells only whether it may read anything. */
const OPENS_FILES = /\b(i?fstream|filebuf|filesystem)\b|\b((f|fre|p|dl)?open|openat|opendir|system)\s*\(/;

/** A grader that does not compile stops a run, so no file of an entrant's may get into it. */
function requireOfficialGrader({ game, main, files }: UnreadBot): void {
  const kit = readKit(game, "cpp");
  const names = [...graderFiles(game.name, (name) => files.get(join(dirname(main), name))).keys()];
  const own = names.find((name) => !kit.has(name));
  if (own) throw brokenBot(`${own} is a name that the game's grader uses. Give the file another.`);
}

export const cpp: LanguageDriver = {
  name: "cpp",
  endings: CPP_ENDINGS,
  helperEndings: HEADER_ENDINGS,
  toolingFiles: /_test\.cpp$/i,
  mainFileSigns: /["']ready\b|\b(main|tick|play)\s*\([^()]*\)\s*\{/,
  references: cppIncludes,
  // It takes the C++ library as well as the C one.
  sample: {
    name: "sample.cpp",
    text: '#include <cstdio>\n#include <string>\nint main() { std::puts((std::string(20, 32) + "ready").c_str()); }\n',
  },
  starter: (request) => starterWithKit(request, "cpp"),
  describe: () => findCompiler().then(({ version, words }) => describeCompiler(version, words)),
  describeForWasm,
  debug: nativeDebugger,
  buildForWasm,

  collect(bot) {
    const kitHeaders = gamesWithKits(bot.game).map((name) => kitFileOf(bot.game, "cpp", name));
    const isKit = (name: string): boolean => kitHeaders.includes(name);
    mendIncludes(bot, kitHeaders);
    const usesKit = collectWithKit(bot, "cpp", (text) => {
      const inAngles = [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*<(\w+\.h)>/gm)].map(([, name]) => name);
      const withSource = (name: string) => (isKit(name) ? name : [name, ...companionsOf(name)]);
      return [...cppIncludes(text).flatMap(withSource), ...inAngles.filter(isKit)];
    });
    if (usesKit) requireOfficialGrader(bot);
    return { usesKit };
  },

  async build(bot, context) {
    const { version, needs, ...tool } = await context.once("C++ compiler", findCompiler);
    const words = [...tool.words, ...(context.debugging ? ["-O0", "-g"] : [])];
    const compiler: CppCompiler = {
      cacheKey: [version, ...words],
      prepare: (objects = []) => ({ words: [...words, ...objects], needs: [...objects, ...needs] }),
    };
    const program = planProgram(bot, PROGRAM_NAME, compiler, context);
    const listInputs = () => listHeaders([...words, ...program.allSources()], bot.home, context);
    const { warnings, inputs } = await compile(context, { ...program, listInputs });
    const reportsReads = !mentions(bot.snapshot, OPENS_FILES, program.grader ? GRADER : undefined);
    const outside = { settings: words.slice(1), buildInputs: inputs, reportsReads };
    return { words: [program.path], needs, warnings, outside };
  },
};
