import { join, posix } from "node:path";
import { type Compilation, sourceWord } from "../compile";
import type { BuildContext, CopiedBot } from "../driver";
import { compilationUnits, spareUnits } from "./sources";
import { type CppCompiler, compileGrader, GRADER, graderFiles } from "./toolchain";

const MISSING_SYMBOL = /undefined (reference|symbol)/i;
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

/** How a bot's sources and its grader become one program. */
export interface CppCompilation extends Compilation {
  /** The source of its grader, if it has one. */
  grader: Uint8Array | undefined;
  /** The arguments that name every source that may be compiled. */
  allSources(): string[];
}

/** @param name - The program's file name, in the bot's copy. */
export function planProgram(
  { snapshot, home }: CopiedBot,
  name: string,
  compiler: CppCompiler,
  context: BuildContext,
): CppCompilation {
  const folder = posix.dirname(snapshot.main);
  const kit = graderFiles(context.gameName, (file) => snapshot.files[posix.join(folder, file)]);
  const grader = snapshot.usesKit ? kit.get(GRADER) : undefined;
  const units = compilationUnits(snapshot);
  const sources = [`-I./${folder}`, "-x", "c++", ...units.map(sourceWord)];
  const spares = (): string[] => spareUnits(snapshot, units).map(sourceWord);
  return {
    grader,
    allSources: () => [...sources, ...spares()],
    path: join(home, name),
    cacheKey: [snapshot.hash, ...compiler.cacheKey],
    async plan() {
      const objects = grader ? [await compileGrader(kit, compiler, context)] : [];
      const { words, needs } = await compiler.prepare(objects);
      return { words: [...words, ...sources], needs };
    },
    addWords: (errors) => (MISSING_SYMBOL.test(errors) ? spares() : []),
    advise: grader ? adviseKitBot : undefined,
  };
}
