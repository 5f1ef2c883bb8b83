import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { factsForBots } from "@arena/game/internal";
import { isInside, remove } from "@arena/support/files";
import type { LoadedGame } from "../games/load-game";
import { blameBuilding } from "../languages/blame";
import { findDataPaths, linkDataPaths } from "../languages/data-paths";
import type { BuildContext, BuiltBot, OutsideInputs } from "../languages/driver";
import { driverNamed, isSnapshotOf } from "../languages/drivers";
import { brokenBot } from "../languages/errors";
import { requireRunnable } from "../languages/runnable";
import type { Snapshot } from "../languages/snapshot";
import { refuseForWasm } from "../languages/wasm-launch";
import { type Command, cleanEnvironment } from "../system/child-processes";
import { Bubblewrap, type RunRequest } from "../system/sandbox/bubblewrap";
import { writeStaged } from "../system/staging";
import { requireRunnableDisk } from "../system/start-process";
import { wasmVersion } from "../system/wasm-version";
import { BotCopy } from "./bot-copy";
import type { SessionConfig } from "./executor";
import { confines } from "./limits";

export interface BuilderOptions {
  /** Stops every build. */
  signal: AbortSignal;
  /** Builds for a debugger, in this folder, and leaves it there. */
  debugFolder?: string;
  /** Has bots report the files that they read, for a run that keeps its results. */
  tracksReads?: boolean;
}

/** A built bot, and the way to be rid of it. */
export interface Build {
  bot: BuiltBot;
  copy: BotCopy;
  outside: OutsideInputs | undefined;
  /** Removes its folder, and what its build added to the cache. */
  remove(): void;
}

function removeAll(paths: readonly string[]): void {
  for (const path of paths) remove(path);
}

/** Has each language's driver turn snapshots into programs, in a temporary folder that lasts as long as a session. */
export class BotBuilder {
  /** The game's rules. No bot in the sandbox can read this file, unless its host needs them. */
  readonly gameFile: string;
  readonly #botSideFile: string;
  readonly #sharedFolder: string;
  readonly #doneOnce = new Map<string, Promise<unknown>>();
  #sandbox: Bubblewrap | undefined;
  #houseCode: string[] | undefined;
  #builds = 0;

  private constructor(
    readonly folder: string,
    private readonly game: LoadedGame,
    private readonly config: SessionConfig,
    private readonly options: BuilderOptions,
  ) {
    const { rules } = game;
    this.#sharedFolder = join(folder, "runtime");
    this.#botSideFile = join(this.#sharedFolder, rules.shapes ? "game.json" : "game.cjs");
    this.gameFile = rules.shapes ? join(folder, "game.cjs") : this.#botSideFile;
  }

  static async open(game: LoadedGame, config: SessionConfig, options: BuilderOptions): Promise<BotBuilder> {
    const folder = realpathSync(options.debugFolder ?? mkdtempSync(join(tmpdir(), "arena-")));
    const builder = new BotBuilder(folder, game, config, options);
    try {
      writeStaged(builder.gameFile, game.code);
      if (game.map) writeStaged(`${builder.gameFile}.map`, game.map);
      const shapes = game.rules.shapes?.(config.settings);
      if (shapes) writeStaged(builder.#botSideFile, JSON.stringify({ ...factsForBots(game.rules), shapes }));
      if (config.isolation === "wasm") wasmVersion();
      if (config.isolation === "sandbox") builder.#sandbox = await Bubblewrap.open(folder, options.signal);
      return builder;
    } catch (error) {
      await builder.close();
      throw error;
    }
  }

  /** @throws An `InputError` that says why the bot cannot be built. Nothing of it is then left. */
  async build(snapshot: Snapshot, signal: AbortSignal): Promise<Build> {
    signal.throwIfAborted();
    if (!/^[\da-f]{64}$/.test(snapshot.hash)) throw brokenBot("its hash is malformed.");
    const driver = driverNamed(snapshot.language);
    const build = this.#needsWasm(snapshot) ? (driver.buildForWasm ?? refuseForWasm) : driver.build;
    const sandboxed = confines(this.config.isolation);
    const root = join(this.folder, `bot-${++this.#builds}`);
    const made = [root];
    try {
      const copy = new BotCopy(snapshot, root, !sandboxed);
      const { home } = copy;
      const main = join(home, snapshot.main);
      const cwd =
        snapshot.ownsFolder || sandboxed ? dirname(main) : (snapshot.cwd ?? this.config.cwd ?? home);
      const readsFile = this.options.tracksReads && !sandboxed ? copy.createReadsFile() : undefined;
      if (readsFile) made.push(readsFile);
      const context = this.#context(signal, made);
      const dataPaths = snapshot.ownsFolder ? findDataPaths(snapshot) : new Map<string, string>();
      const copied = { snapshot, home, main, cwd, readsFile, dataPaths };
      const { words, needs, env, outside, ...launch } = await build(copied, context);
      const reads = [home, ...needs];
      // WebAssembly is its own confinement, and its host is ours.
      const sandbox = launch.wasm ? undefined : this.#sandbox;
      const confined = this.#confine(sandbox, { words, cwd, env, reads, memoryMb: context.memoryMb });
      if (launch.isOwnProgram) await requireRunnable({ words, needs: reads, env, cwd }, context);
      linkDataPaths(copied);
      const command = sandbox?.withWritableCwd(confined, home) ?? confined;
      // In the sandbox, what starts is the sandbox's own program.
      const isOwnProgram = launch.isOwnProgram && !sandboxed;
      const { gameName } = this.config;
      const { usesKit } = snapshot;
      const bot = { ...launch, command, isOwnProgram, driver: driver.name, gameName, usesKit, home };
      // Bound, since a closure would keep the snapshot in memory.
      return { bot, copy, outside, remove: removeAll.bind(null, made) };
    } catch (error) {
      removeAll(made);
      signal.throwIfAborted();
      throw blameBuilding(error, [`${root}-output`, root, this.folder]);
    }
  }

  /** Call it once the options' signal has been aborted, or nothing is being built. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#doneOnce.values());
    if (!this.options.debugFolder) remove(this.folder);
  }

  /** House bots are the organiser's own, and run outside WebAssembly at their full speed. */
  #needsWasm(snapshot: Snapshot): boolean {
    if (this.config.isolation !== "wasm") return false;
    this.#houseCode ??= [...this.game.houseBots.values()].map((bot) => bot.read());
    return !this.#houseCode.some((code) => isSnapshotOf(snapshot, code));
  }

  #confine(sandbox: Bubblewrap | undefined, request: RunRequest): Command {
    const { words, cwd, env } = request;
    if (isInside(words[0], this.folder)) requireRunnableDisk(words[0]);
    return sandbox?.command(request) ?? { words, cwd, env: { ...cleanEnvironment(), ...env } };
  }

  #context(signal: AbortSignal, cachedFiles: string[]): BuildContext {
    const { gameName, settings, memoryMb, isolation } = this.config;
    return {
      sharedFolder: this.#sharedFolder,
      gameName,
      botSideFile: this.#botSideFile,
      settings,
      memoryMb,
      sandboxed: confines(isolation),
      debugging: this.options.debugFolder !== undefined,
      signal,
      confine: (request) => this.#confine(this.#sandbox, request),
      once: (key, work) => this.#once(key, work),
      cachedFiles,
    };
  }

  #once<T>(key: string, work: (context: BuildContext) => Promise<T>): Promise<T> {
    let done = this.#doneOnce.get(key) as Promise<T> | undefined;
    if (!done) {
      done = work(this.#context(this.options.signal, []));
      this.#doneOnce.set(key, done);
      // A session may outlast the trouble: somebody frees the disk, or installs the compiler.
      done.catch(() => this.#doneOnce.delete(key));
    }
    return done;
  }
}
