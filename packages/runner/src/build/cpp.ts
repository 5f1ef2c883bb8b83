import { chmodSync, existsSync, renameSync } from "node:fs";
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

  /** Compiles a bot whose files are in `home`, and gives the program's path there. */
  build(bot: Snapshot, home: string): Promise<string> {
    const folder = posix.dirname(bot.main);
    const grader = bot.usesKit ? bot.files[posix.join(folder, GRADER)] : undefined;
    // To a compiler, a name that starts with "-" is a flag, and one with "@" is a file of flags.
    const units = compilationUnits(bot).map((unit) => (/^[-@]/.test(unit) ? `./${unit}` : unit));
    return this.#compile(home, IS_WINDOWS ? "arena-bot.exe" : "arena-bot", bot.hash, async () => ({
      objects: grader ? [await this.#compileGrader(grader)] : [],
      args: [`-I./${folder}`, "-x", "c++", ...units],
    }));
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
      if (code !== 0 || !existsSync(join(writes, name))) {
        const lines = errors.trimEnd().split("\n");
        const more = lines.length > SHOWN_LINES ? ["(and more)"] : [];
        throw new InputError(["it does not compile:", ...lines.slice(0, SHOWN_LINES), ...more].join("\n"));
      }
      renameSync(join(writes, name), built);
    };

    // A build from outside the sandbox could have included any file on the machine, so the two never mix.
    const key = hashOf([contentHash, compiler.version, ...start, String(sandboxed)]);
    await (debugging ? make() : throughCache(key, built, make));
    chmodSync(built, 0o755);
    return built;
  }
}
