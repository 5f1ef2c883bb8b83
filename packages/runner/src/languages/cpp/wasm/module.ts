// Builds a C++ bot as a WASI module.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "@arena/support/files";
import { NODE_WORDS } from "../../../system/child-processes";
import { CLANG_VERSION, requireClang } from "../../../system/clang-package";
import { hashOf } from "../../../system/hash";
import { programPath } from "../../../system/program-files";
import { makeFolder } from "../../../system/staging";
import { compile } from "../../compile";
import type { BuildContext, CopiedBot, Launch, Program, Toolset } from "../../driver";
import { brokenBot, isBotsFault, machineFault } from "../../errors";
import { textOf } from "../../snapshot";
import { launchModule } from "../../wasm-module";
import { planProgram } from "../program";
import { type CppCompiler, describeCompiler, STACK_BYTES, withWords } from "../toolchain";

/** What libc++ and WASI lack: bits/stdc++.h, and a runtime that every bot is linked with. */
const SUPPORT = programPath("wasi-cpp");

const NODE_FLAGS = [
  // The compiler is 74 MB of code that runs for seconds. Optimising it would take longer than it saves.
  "--liftoff-only",
  "--wasm-lazy-compilation",
  "--wasm-lazy-validation",
  // This limit holds on every system. It is 1.5 GB, which leaves Node the rest of a build's memory.
  "--wasm-max-mem-pages=24576",
  // In KB. Deep templates need more than the usual 1 MB of the 8 that the main thread has.
  "--stack-size=7000",
];

const EMULATED = ["process-clocks", "signal", "getpid", "mman"];

const COMPILING = [
  ...["-std=c++20", "-O2", "-fwasm-exceptions", "-fno-color-diagnostics"],
  ...EMULATED.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace("-", "_")}`),
  // GCC takes both.
  ...["-Wno-c++11-narrowing", "-Wno-vla-cxx-extension"],
];

const LINKING = [
  ...["-nostartfiles", "-lc-printscan-long-double", ...EMULATED.map((part) => `-lwasi-emulated-${part}`)],
  // Below the stack lies nothing, so an overflow traps.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--strip-debug,--soname=bot`,
  // A memory that never had to grow can serve the next match.
  `-Wl,--initial-heap=${2 ** 18}`,
  // Nothing has the wrapper's name, so a bot that starts a thread does not link.
  "-Wl,--wrap=pthread_create",
];

const STARTS_THREAD = /undefined symbol: __wrap_pthread_create/;
/** What the compiler says if a bot has a name that the standard library has too. */
const NAME_CLASH =
  /^\/usr\/include\/.*note: (previous (definition|declaration)|candidate found by name lookup|expanded from macro)/m;

export function describeForWasm(): Toolset {
  requireClang();
  return describeCompiler(`Clang ${Number.parseInt(CLANG_VERSION, 10)}, as WebAssembly`, COMPILING);
}

function hashSupport(): string {
  const names = readdirSync(SUPPORT, { recursive: true, encoding: "utf8" }).sort();
  return hashOf(
    names.flatMap((name) => (isFile(join(SUPPORT, name)) ? readFileSync(join(SUPPORT, name)) : [])),
  );
}

/** @param precompiled - Whether every source starts with the whole standard library, which saves most of the time. */
function clang(precompiled: boolean, botContext: BuildContext): CppCompiler {
  const host = [...NODE_WORDS, ...NODE_FLAGS, programPath("clang-host.cjs"), requireClang()];
  const plain: Program = { words: [...host, ...COMPILING, "-isystem", SUPPORT], needs: [] };
  const version = [CLANG_VERSION, hashSupport(), ...COMPILING];

  /** Compiles something that all bots share. */
  const shared = (name: string, plan: () => Program | Promise<Program>): Promise<string> =>
    botContext.once(name, async (context) => {
      const folder = join(context.sharedFolder, `clang-${name}`);
      makeFolder(folder);
      const path = join(folder, name);
      await compile(context, { path, cacheKey: [name, ...version], plan }).catch((error) => {
        throw isBotsFault(error) ? machineFault(`Arena's own ${name} for C++: ${error.message}`) : error;
      });
      return path;
    });
  const withLibrary = async (): Promise<Program> => {
    const words = ["-fpch-instantiate-templates", "-x", "c++-header", join(SUPPORT, "bits", "stdc++.h")];
    return withWords(plain, "-include-pch", await shared("library.pch", () => withWords(plain, ...words)));
  };
  const runtime = () =>
    shared("runtime.o", async () => withWords(await withLibrary(), "-c", join(SUPPORT, "runtime.cpp")));

  return {
    cacheKey: [...version, ...LINKING, String(precompiled)],
    async prepare(objects) {
      const compiler = precompiled ? await withLibrary() : plain;
      return objects ? withWords(compiler, ...objects, await runtime(), ...LINKING) : compiler;
    },
  };
}

/** Builds a bot with the compiler that is itself WebAssembly, and so sees no file but the bot's own. */
export async function buildForWasm(bot: CopiedBot, context: BuildContext): Promise<Launch> {
  const attempt = async (precompiled: boolean): Promise<Launch> => {
    const compiler = clang(precompiled, context);
    const program = planProgram(bot, "arena-bot.wasm", compiler, context);
    const { warnings } = await compile(context, program);
    // A game's hand-written grader may have only a main().
    const inTurns = textOf(program.grader ?? new Uint8Array()).includes("arena_kit_answer_line");
    const launch = await launchModule(program.path, bot, context, inTurns);
    // A stored result holds only for the compiler that it came from.
    return { ...launch, warnings, outside: { settings: [hashOf(compiler.cacheKey)], reportsReads: true } };
  };
  try {
    // A bot may use a name, such as y1 or time, that is free only because it leaves out a header.
    return await attempt(true).catch((error) =>
      NAME_CLASH.test(error.message) ? attempt(false) : Promise.reject(error),
    );
  } catch (error) {
    if (!isBotsFault(error) || !STARTS_THREAD.test(error.message)) throw error;
    throw brokenBot(
      "it starts threads, which a bot that runs as WebAssembly cannot have. Do the work in one thread.",
    );
  }
}
