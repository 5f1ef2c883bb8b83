import { dirname, join, posix } from "node:path";
import { gamesWithKits, readKit } from "../../games/kits";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { BuildTools, LanguageDriver, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native-debugger";
import { compileGrader, GRADER, graderFiles } from "./grader";
import { listHeaders } from "./headers";
import { mendIncludes } from "./mend-includes";
import { CPP_ENDINGS, companionsOf, compilationUnits, cppIncludes, spareUnits } from "./sources";
import { type Compiler, findCompiler } from "./toolchain";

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

/** A grader that does not compile stops a run, so no file of an entrant's may get into it. */
function requireOfficialGrader({ game, main, files }: UnreadBot): void {
  const kit = readKit(game, "cpp");
  const beside = new Map(files.entries());
  const names = [...graderFiles(game.name, (name) => beside.get(join(dirname(main), name))).keys()];
  const own = names.find((name) => !kit.has(name));
  if (own) throw brokenBot(`${own} is a name that the game's grader uses. Give the file another.`);
}

export const cpp: LanguageDriver = {
  name: "cpp",
  endings: CPP_ENDINGS,
  helperEndings: [".h", ".hh", ".hpp"],
  toolingFiles: /_test\.cpp$/i,
  mainFileSigns: /["']ready\b|\b(main|tick|play)\s*\([^()]*\)\s*\{/,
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
      const inAngles = [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*<(\w+\.h)>/gm)].map(([, name]) => name);
      const withSource = (name: string) => (gameOf(name) ? name : [name, ...companionsOf(name)]);
      return [...cppIncludes(text).flatMap(withSource), ...inAngles.filter(gameOf)];
    };
    const usesKit = collectWithKit(bot, { folder: "cpp", gameOf, needs });
    if (usesKit) requireOfficialGrader(bot);
    return { main: bot.main, usesKit, readsNeighbours: false };
  },

  async build({ snapshot, home, cwd }, tools) {
    const compiler = await tools.once("C++ compiler", findCompiler);
    const words = compilerWords(compiler, tools);
    const folder = posix.dirname(snapshot.main);
    const kit = graderFiles(tools.gameName, (name) => snapshot.files[posix.join(folder, name)]);
    const grader = snapshot.usesKit ? kit.get(GRADER) : undefined;
    const units = compilationUnits(snapshot).map(sourceWord);
    const sources = [`-I./${folder}`, "-x", "c++", ...units];
    const { path, warnings, inputs } = await compile(tools, {
      home,
      name: PROGRAM_NAME,
      cacheKey: [snapshot.hash, compiler.version, ...words],
      async plan(output) {
        const objects = grader ? [await compileGrader(kit, { ...compiler, words }, tools)] : [];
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
