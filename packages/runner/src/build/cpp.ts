import { chmodSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "@arena/game";
import { hashOf } from "../entries/hash";
import { compilationUnits } from "../entries/local-imports";
import type { Snapshot } from "../entries/snapshot";
import { IS_WINDOWS } from "../system/processes";
import { runTool } from "../system/run-tool";
import { throughCache } from "./cache";
import type { Confinement } from "./confinement";
import { makeFolder, writeStaged } from "./stage";
import type { Compiler } from "./toolchain";

const COMPILE_SECONDS = 60;
const COMPILE_MEMORY_MB = 2048;
const SHOWN_LINES = 40;
const LINKER_COMPLAINT = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;
const LINKING_ADVICE =
  "A bot on the kit has no main(), and defines each function that the game's header asks for, exactly as declared there.";
const GRADER = "grader.cpp";

export interface CppSetting {
  /** The session's folder. */
  folder: string;
  confinement: Confinement;
  sandboxed: boolean;
  /** Builds with symbols and without optimisation or the cache. */
  debugging: boolean;
  signal: AbortSignal | undefined;
}

/** Compiles C++ bots through the cache. */
export class CppBuilder {
  readonly #graders = new Map<string, Promise<string>>();

  constructor(
    readonly compiler: Compiler,
    private readonly setting: CppSetting,
  ) {}

  /** Compiles a bot whose files are in `home`. Gives the program's path there, and what the compiler warned of. */
  async build(bot: Snapshot, home: string): Promise<{ program: string; warnings: string }> {
    const folder = posix.dirname(bot.main);
    const grader = bot.usesKit ? bot.files[posix.join(folder, GRADER)] : undefined;
    // To a compiler, a name that starts with "-" is a flag, and one with "@" is a file of flags.
    const units = compilationUnits(bot).map((unit) => (/^[-@]/.test(unit) ? `./${unit}` : unit));
    const program = await this.#compile(
      home,
      IS_WINDOWS ? "arena-bot.exe" : "arena-bot",
      bot.hash,
      async () => ({
        objects: grader ? [await this.#compileGrader(grader)] : [],
        args: [`-I./${folder}`, "-x", "c++", ...units],
      }),
    );
    return { program, warnings: readFileSync(`${program}.log`, "utf8") };
  }

  /** The grader takes longer than most bots, so it is compiled once: alone, where no bot's header can reach it. */
  #compileGrader(source: Uint8Array): Promise<string> {
    const hash = hashOf([source]);
    let object = this.#graders.get(hash);
    if (!object) {
      const home = join(this.setting.folder, "runtime", `grader-${hash.slice(0, 16)}`);
      writeStaged(join(home, GRADER), source);
      object = this.#compile(home, "grader.o", hash, async () => ({ objects: [], args: ["-c", GRADER] }));
      this.#graders.set(hash, object);
    }
    return object;
  }

  /** @param plan - Is called only if the cache has nothing for `contentHash`. */
  async #compile(
    home: string,
    name: string,
    contentHash: string,
    plan: () => Promise<{ objects: string[]; args: string[] }>,
  ): Promise<string> {
    const { compiler } = this;
    const { confinement, sandboxed, debugging, signal } = this.setting;
    const start = [...compiler.words, ...compiler.flags, ...(debugging ? ["-O0", "-g"] : [])];
    const built = join(home, name);

    const make = async (): Promise<void> => {
      const { objects, args } = await plan();
      const writes = `${home}-output`;
      makeFolder(writes, 0o777);
      const command = confinement.command({
        words: [...start, ...objects, ...args, "-o", join(writes, name)],
        cwd: home,
        reads: [home, ...objects, ...compiler.needs],
        writes,
        memoryMb: COMPILE_MEMORY_MB,
      });
      const { code, errors, timedOut } = await runTool(command, {
        timeoutMs: COMPILE_SECONDS * 1000,
        signal,
      });
      if (timedOut) throw new InputError(`it did not compile within ${COMPILE_SECONDS} s.`);
      const lines = errors.trimEnd().split("\n");
      const said = [
        ...lines.slice(0, SHOWN_LINES),
        ...(lines.length > SHOWN_LINES ? ["(and more)"] : []),
      ].join("\n");
      if (code !== 0 || !existsSync(join(writes, name))) {
        const advice = objects.length > 0 && LINKER_COMPLAINT.test(errors) ? `\n${LINKING_ADVICE}` : "";
        throw new InputError(`it does not compile:\n${said}${advice}`);
      }
      writeFileSync(`${built}.log`, said);
      renameSync(join(writes, name), built);
    };

    // A build from outside the sandbox could have included any file on the machine, so the two never mix.
    const key = hashOf([contentHash, compiler.version, ...start, String(sandboxed)]);
    await (debugging ? make() : throughCache(key, [built, `${built}.log`], make));
    chmodSync(built, 0o755);
    return built;
  }
}
