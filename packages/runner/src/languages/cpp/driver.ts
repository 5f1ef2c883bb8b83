import { join, posix } from "node:path";
import { gamesWithKits } from "../../games/kits";
import { hashOf } from "../../system/hash";
import { writeStaged } from "../../system/staging";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { BuildTools, LanguageDriver } from "../driver";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native-debugger";
import { type Compiler, findCompiler } from "./compiler";
import { listHeaders } from "./headers";
import { CPP_ENDINGS, companionsOf, compilationUnits, cppIncludes, spareUnits } from "./includes";
import { mendIncludes } from "./mend-includes";

/** The kit's file that has `main` and speaks the protocol. */
const GRADER = "grader.cpp";
const MISSING_SYMBOL = /undefined (reference|symbol)/i;
/** Nothing reports what a compiled program reads, so this tells only whether it may read anything. */
const OPENS_FILES = /\b(i?fstream|filebuf|filesystem)\b|\b((f|fre|p|dl)?open|openat|opendir|system)\s*\(/;
const LINKER_COMPLAINT = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;
const LINKING_ADVICE =
  "A bot on the kit has no main(), and defines each function that the game's header asks for, exactly as declared there.";
const MISSING_SEARCH_NAME = /\b(Position|time_left_ms|whole_param)\b.*(not a member of|in namespace) .kit\b/;
const SEARCH_ADVICE =
  "For Position, time_left_ms and whole_param, write #define ARENA_SEARCH above the kit's #include.";

function adviseKitBot(errors: string): string | undefined {
  if (MISSING_SEARCH_NAME.test(errors)) return SEARCH_ADVICE;
  return LINKER_COMPLAINT.test(errors) ? LINKING_ADVICE : undefined;
}

function compilerWords({ words, flags }: Compiler, { debugging }: BuildTools): string[] {
  return [...words, ...flags, ...(debugging ? ["-O0", "-g"] : [])];
}

/** The grader takes longer than most bots, so it is compiled once: alone, where no bot's header can reach it. */
function compileGrader(source: Uint8Array, compiler: Compiler, botTools: BuildTools): Promise<string> {
  const hash = hashOf([source]);
  return botTools.once(`grader ${hash}`, async (tools) => {
    const home = join(tools.sharedFolder, `grader-${hash.slice(0, 16)}`);
    const words = compilerWords(compiler, tools);
    writeStaged(join(home, GRADER), source);
    const { path } = await compile(tools, {
      home,
      name: "grader.o",
      cacheKey: [hash, compiler.version, ...words],
      plan: async (output) => ({ words: [...words, "-c", GRADER, "-o", output], reads: compiler.needs }),
    });
    return path;
  });
}

export const cpp: LanguageDriver = {
  name: "cpp",
  endings: CPP_ENDINGS,
  helperEndings: [".h", ".hh", ".hpp"],
  toolingFiles: /_test\.cpp$/i,
  mainFileSigns: /["']ready\b|\b(main|tick|play)\s*\([^)]*\)\s*\{/,
  references: cppIncludes,
  // It takes the C++ library as well as the C one.
  sample: {
    name: "sample.cpp",
    text: '#include <cstdio>\n#include <string>\nint main() { std::puts((std::string(20, 32) + "ready").c_str()); }\n',
  },
  starter: (request) => starterWithKit(request, "cpp"),

  collect(bot) {
    mendIncludes(
      bot,
      gamesWithKits(bot.game).map((game) => `${game}.h`),
    );
    const gameOf = (name: string) => gamesWithKits(bot.game).find((game) => name === `${game}.h`);
    const needs = (text: string): string[] => {
      const inAngles = [...text.matchAll(/^\s*#\s*include\s*<(\w+\.h)>/gm)].map(([, name]) => name);
      const withSource = (name: string) => (gameOf(name) ? name : [name, ...companionsOf(name)]);
      return [...cppIncludes(text).flatMap(withSource), ...inAngles.filter(gameOf)];
    };
    return {
      main: bot.main,
      usesKit: collectWithKit(bot, { folder: "cpp", gameOf, needs }),
      readsNeighbours: false,
    };
  },

  async build({ snapshot, home, cwd }, tools) {
    const compiler = await tools.once("C++ compiler", findCompiler);
    const words = compilerWords(compiler, tools);
    const folder = posix.dirname(snapshot.main);
    const grader = snapshot.usesKit ? snapshot.files[posix.join(folder, GRADER)] : undefined;
    const units = compilationUnits(snapshot).map(sourceWord);
    const sources = [`-I./${folder}`, "-x", "c++", ...units];
    const { path, warnings, inputs } = await compile(tools, {
      home,
      name: PROGRAM_NAME,
      cacheKey: [snapshot.hash, compiler.version, ...words],
      async plan(output) {
        const objects = grader ? [await compileGrader(grader, compiler, tools)] : [];
        return {
          words: [...words, ...objects, ...sources, "-o", output],
          reads: [...objects, ...compiler.needs],
        };
      },
      listInputs: () =>
        listHeaders([...words, ...sources, ...spareUnits(snapshot).map(sourceWord)], home, tools),
      addWords: (errors) => (MISSING_SYMBOL.test(errors) ? spareUnits(snapshot).map(sourceWord) : []),
      advise: (errors) => (grader ? adviseKitBot(errors) : undefined),
    });
    const reads = [home, ...compiler.needs];
    const own = Object.entries(snapshot.files).filter(([, content]) => content !== grader);
    const opensFiles = own.some(([, content]) => OPENS_FILES.test(Buffer.from(content).toString()));
    const outside = { settings: words.slice(1), buildInputs: inputs, reportsReads: !opensFiles };
    return {
      warnings,
      outside,
      command: tools.confine({ words: [path], cwd, reads, memoryMb: tools.memoryMb }),
    };
  },

  debug: nativeDebugger,
};
