import { dirname, join, posix } from "node:path";
import { gamesWithKits, kitFileOf, readKit } from "../../games/kits";
import { compile, PROGRAM_NAME, sourceWord } from "../compile";
import type { LanguageDriver, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { nativeDebugger } from "../native";
import { mentions } from "../snapshot";
import {
  CPP_ENDINGS,
  companionsOf,
  compilationUnits,
  cppIncludes,
  HEADER_ENDINGS,
  mendIncludes,
  spareUnits,
} from "./sources";
import { compileGrader, findCompiler, GRADER, graderFiles, listHeaders } from "./toolchain";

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
  debug: nativeDebugger,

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

  async build({ snapshot, home }, context) {
    const compiler = await context.once("C++ compiler", findCompiler);
    const words = [...compiler.words, ...(context.debugging ? ["-O0", "-g"] : [])];
    const folder = posix.dirname(snapshot.main);
    const kit = graderFiles(context.gameName, (name) => snapshot.files[posix.join(folder, name)]);
    const hasGrader = snapshot.usesKit && kit.has(GRADER);
    const units = compilationUnits(snapshot);
    const sources = [`-I./${folder}`, "-x", "c++", ...units.map(sourceWord)];
    const spares = (): string[] => spareUnits(snapshot, units).map(sourceWord);
    const path = join(home, PROGRAM_NAME);
    const { warnings, inputs } = await compile(context, {
      path,
      cacheKey: [snapshot.hash, compiler.version, ...words],
      async plan() {
        const objects = hasGrader ? [await compileGrader(kit, { ...compiler, words }, context)] : [];
        return { words: [...words, ...objects, ...sources], needs: [...objects, ...compiler.needs] };
      },
      listInputs: () => listHeaders([...words, ...sources, ...spares()], home, context),
      addWords: (errors) => (MISSING_SYMBOL.test(errors) ? spares() : []),
      advise: hasGrader ? adviseKitBot : undefined,
    });
    const reportsReads = !mentions(snapshot, OPENS_FILES, hasGrader ? GRADER : undefined);
    const outside = { settings: words.slice(1), buildInputs: inputs, reportsReads };
    return { words: [path], needs: compiler.needs, warnings, outside };
  },
};
