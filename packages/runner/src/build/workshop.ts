import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import { greetingLine, LogBook, logEnd } from "@arena/game/internal";
import type { Snapshot } from "../entries/snapshot";
import type { Contest } from "../execute/executor";
import { type Launch, withoutHome } from "../execute/messages";
import type { LoadedGame } from "../games/load-game";
import { programPath } from "../locations";
import { Sandbox } from "../sandbox/sandbox";
import { cleanEnvironment, describeExit } from "../system/processes";
import { runTool } from "../system/run-tool";
import { type Confinement, unconfined } from "./confinement";
import { CppBuilder } from "./cpp";
import { linkNeighbours, stageFiles, writeStaged } from "./stage";
import { findCompiler, findNode, findPython, type Tool } from "./toolchain";

const LOAD_SECONDS = 20;

/** Hash order decides how sets are walked, so it is fixed for a seed to reproduce a match. */
const PYTHON_ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
const CHECK_SYNTAX =
  "import sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec')";

export interface WorkshopOptions {
  signal?: AbortSignal;
  /** Builds for a debugger, in this folder, and leaves it there. */
  debugFolder?: string;
}

/** A bot whose files have been written into `home`. */
interface Staged {
  bot: Snapshot;
  home: string;
  main: string;
  run: { cwd: string; memoryMb: number };
}

/** Turns snapshots into programs that can be started, in a temporary folder that lasts as long as a session. */
export class Workshop {
  readonly gameFile: string;
  readonly #runtimeFolder: string;
  #confinement: Confinement = unconfined;
  #cpp: Promise<CppBuilder> | undefined;
  #python: Promise<Tool> | undefined;

  private constructor(
    readonly folder: string,
    private readonly contest: Contest,
    private readonly options: WorkshopOptions,
  ) {
    this.#runtimeFolder = join(folder, "runtime");
    this.gameFile = join(this.#runtimeFolder, "game.cjs");
  }

  static async open(game: LoadedGame, contest: Contest, options: WorkshopOptions): Promise<Workshop> {
    const folder = realpathSync(options.debugFolder ?? mkdtempSync(join(tmpdir(), "arena-")));
    const workshop = new Workshop(folder, contest, options);
    try {
      writeStaged(workshop.gameFile, game.code);
      if (game.map) writeStaged(`${workshop.gameFile}.map`, game.map);
      writeStaged(join(workshop.#runtimeFolder, "bot-host.cjs"), readFileSync(programPath("bot-host.cjs")));
      if (contest.isolation === "sandbox") workshop.#confinement = await Sandbox.open(folder, options.signal);
      return workshop;
    } catch (error) {
      workshop.close();
      throw error;
    }
  }

  /** @throws An `InputError` that says why the bot cannot be built. */
  async build(bot: Snapshot): Promise<Launch> {
    const { contest } = this;
    const { usesKit } = bot;
    const sandboxed = contest.isolation === "sandbox";
    if (!/^[\da-f]{64}$/.test(bot.hash)) throw new InputError("its hash is malformed.");
    if (bot.language === "command") {
      if (sandboxed)
        throw new InputError("a cmd: entry cannot run in the sandbox. Give the bot as a file or a folder.");
      return {
        usesKit,
        command: { words: bot.command ?? [], cwd: contest.cwd ?? this.folder, env: cleanEnvironment() },
      };
    }

    const home = join(this.folder, bot.hash.slice(0, this.options.debugFolder ? 8 : 32));
    const main = join(home, bot.main);
    stageFiles(bot, home);
    if (bot.origin && !sandboxed) linkNeighbours(bot.origin, dirname(main));
    const cwd = bot.ownsFolder || sandboxed ? dirname(main) : (contest.cwd ?? home);
    const staged = { bot, home, main, run: { cwd, memoryMb: contest.memoryMb } };
    if (bot.language === "javascript") return this.#launchJavaScript(staged);
    if (bot.language === "python") return this.#launchPython(staged);
    if (bot.language === "cpp") return this.#launchCpp(staged);
    return { usesKit, command: this.#confinement.command({ ...staged.run, words: [main], reads: [home] }) };
  }

  /** Greets a bot that is built on the SDK or a kit, and hangs up. Such a bot then loads, and exits cleanly. */
  async checkLoading(launch: Launch): Promise<void> {
    const book = new LogBook();
    const result = await runTool(launch.command, {
      input: `${greetingLine({ name: this.contest.gameName })}\n`,
      timeoutMs: LOAD_SECONDS * 1000,
      signal: this.options.signal,
      onErrorOutput: (text) => book.write(-1, withoutHome(launch, text)),
    });
    if (result.code === 0) return;
    const confession = launch.bundle && /^!crash (.*)/.exec(result.output)?.[1];
    if (confession) throw new InputError(confession);
    const cause = result.timedOut
      ? `it did not load within ${LOAD_SECONDS} s`
      : `it ${describeExit(result)} while loading`;
    const log = logEnd(book.close().log).join("\n");
    throw new InputError(log ? `${cause}:\n${log}` : `${cause}.`);
  }

  close(): void {
    if (!this.options.debugFolder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #launchJavaScript({ bot, home, main, run }: Staged): Launch {
    const node = findNode();
    const host = [
      join(this.#runtimeFolder, "bot-host.cjs"),
      this.gameFile,
      main,
      JSON.stringify(this.contest.settings),
    ];
    const words = [...node.words, `--max-old-space-size=${run.memoryMb}`, ...host];
    const reads = [home, this.#runtimeFolder, ...node.needs];
    return {
      usesKit: bot.usesKit,
      bundle: main,
      command: this.#confinement.command({ ...run, words, reads, isNode: true }),
    };
  }

  async #launchPython({ bot, home, main, run }: Staged): Promise<Launch> {
    this.#python ??= findPython();
    const { words, needs } = await this.#python;
    const request = { ...run, reads: [home, ...needs], env: PYTHON_ENVIRONMENT };
    const check = this.#confinement.command({
      ...request,
      cwd: home,
      words: [...words, "-I", "-c", CHECK_SYNTAX, bot.main],
    });
    const { code, errors } = await runTool(check, {
      timeoutMs: LOAD_SECONDS * 1000,
      signal: this.options.signal,
    });
    if (code !== 0) throw new InputError(`Python cannot read it:\n${errors.trimEnd()}`);
    if (!/ready|import|exec/i.test(readFileSync(main, "utf8"))) {
      throw new InputError(
        'it neither imports the kit nor answers "ready" by itself. "arena new" writes a bot to start from.',
      );
    }
    return {
      usesKit: bot.usesKit,
      home,
      command: this.#confinement.command({ ...request, words: [...words, main] }),
    };
  }

  async #launchCpp({ bot, home, run }: Staged): Promise<Launch> {
    const setting = {
      folder: this.folder,
      confinement: this.#confinement,
      sandboxed: this.contest.isolation === "sandbox",
      debugging: Boolean(this.options.debugFolder),
      signal: this.options.signal,
    };
    this.#cpp ??= findCompiler().then((compiler) => new CppBuilder(compiler, setting));
    const cpp = await this.#cpp;
    const { program, warnings } = await cpp.build(bot, home);
    const reads = [home, ...cpp.compiler.needs];
    return {
      usesKit: bot.usesKit,
      warnings,
      command: this.#confinement.command({ ...run, words: [program], reads }),
    };
  }
}
