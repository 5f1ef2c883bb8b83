import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { type Game, InputError, resolveSettings } from "@arena/game";
import { type GameSource, type Isolation, localExecutor, type SessionConfig } from "@arena/runner";
import {
  checkIsolation,
  ISOLATIONS,
  loadGame,
  MEMORY_MB,
  moduleHash,
  resolveConcurrency,
  wasmVersion,
} from "@arena/runner/internal";
import { quote } from "@arena/support/text";
import type { QueueOptions } from "../redis/address";
import { parse, type RunDescription, runSchema, versionSchema, WIRE_VERSION } from "../wire/messages";

/**
 * Gives the machine to one run at a time. Each run has processes enough for every core, so two playing at once would
 * exceed the worker's number of jobs, and eat into each other's clocks.
 */
class RunLock {
  #current: object | undefined;
  #playing = 0;
  /** The batches that are held back, by run, in the order that the runs came. */
  readonly #waiting = new Map<object, (() => void)[]>();

  /** Does `work` while no other run's work is being done. */
  async hold<T>(run: object, work: () => Promise<T>): Promise<T> {
    if (this.#playing === 0 || (this.#current === run && this.#waiting.size === 0)) {
      this.#current = run;
      this.#playing++;
    } else {
      await new Promise<void>((start) => this.#waiting.set(run, [...(this.#waiting.get(run) ?? []), start]));
    }
    try {
      return await work();
    } finally {
      if (--this.#playing === 0) this.#passOn();
    }
  }

  #passOn(): void {
    const [next] = this.#waiting;
    if (!next) return;
    const [run, starts] = next;
    this.#waiting.delete(run);
    this.#current = run;
    this.#playing = starts.length;
    for (const start of starts) start();
  }
}

/** What {@link runWorker} takes. */
export interface WorkerOptions extends QueueOptions {
  /** The games that it plays. It loads no others, whatever a run says. Of two with one name, the later serves. */
  games: readonly GameSource[];
  /** The least isolation that bots get here. A run can raise it, but not lower it. The default is "context". */
  isolation?: Isolation;
  /** How many matches it plays at once. The default is the number of cores. */
  jobs?: number;
  /** Stops the worker and its bots. Unfinished matches go back to the queue. */
  signal?: AbortSignal;
}

/** What a worker has and allows. None of it comes from the queue. */
export interface Machine extends Pick<QueueOptions, "adviceFor"> {
  onNotice(message: string): void;
  id: string;
  name: string;
  /** By name. Each is read again for every run, so that an edit needs no restart. */
  games: Map<string, GameSource>;
  isolation: Isolation;
  /** How many matches it plays at once. */
  concurrency: number;
  runLock: RunLock;
}

/** Loads the games, and proves that bots can be run here as asked. */
export async function inspectMachine(options: WorkerOptions): Promise<Machine> {
  const isolation = checkIsolation(options.isolation);
  const concurrency = resolveConcurrency(options.jobs);
  const loaded: { source: GameSource; rules: Game }[] = [];
  for (const source of options.games) loaded.push({ source, rules: (await loadGame(source)).rules });
  const games = new Map(loaded.map(({ source, rules }) => [rules.name, source]));
  const [first] = loaded;
  if (!first) throw new InputError("a worker needs at least one game.", "bad-option");

  const { name: gameName, rulesVersion } = first.rules;
  const limits = { time: null, isolation, memoryMb: MEMORY_MB.min };
  const trial = { game: first.source, gameName, rulesVersion, settings: {}, ...limits };
  const session = await localExecutor({ jobs: concurrency }).open(trial, { signal: options.signal });
  await session.close();
  return {
    id: randomUUID(),
    name: `${hostname()}:${process.pid}`,
    games,
    isolation,
    concurrency,
    adviceFor: options.adviceFor,
    onNotice: options.onNotice ?? (() => {}),
    runLock: new RunLock(),
  };
}

export function parseRun(text: string): RunDescription {
  const { wireVersion } = parse(versionSchema, text, "the run");
  if (wireVersion === WIRE_VERSION) return parse(runSchema, text, "the run");
  throw new InputError(
    `the run's messages are of version ${wireVersion}, and the worker's of version ${WIRE_VERSION}. Install the same release of Arena on both machines.`,
    "run-refused",
  );
}

/**
 * The run as this machine would play it.
 *
 * @throws An `InputError` that says why it cannot.
 */
export async function admit(description: RunDescription, machine: Machine): Promise<SessionConfig> {
  const { gameName, rulesVersion, time, memoryMb } = description;
  const source = machine.games.get(gameName);
  if (!source) {
    throw new InputError(
      `the worker has no game ${quote(gameName)}, only ${[...machine.games.keys()].join(", ")}.`,
      "worker-lacks-game",
    );
  }
  const game = await loadGame(source);
  if (game.rules.rulesVersion !== rulesVersion) {
    throw new InputError(
      `the run has rules version ${rulesVersion} of ${gameName}, and the worker has rules version ${game.rules.rulesVersion}. Install the same version on both machines.`,
      "run-refused",
    );
  }
  const ownHash = await moduleHash(source);
  if (ownHash && description.moduleHash && ownHash !== description.moduleHash) {
    throw new InputError(
      `the worker's copy of ${gameName} differs from the run's. Give both machines the same files of the game, and the same release of Arena.`,
      "run-refused",
    );
  }
  const settings = resolveSettings(game.rules, description.settings);
  if (description.wasmVersion !== undefined && description.wasmVersion !== wasmVersion()) {
    throw new InputError(
      "the run has other runtimes for WebAssembly than the worker. Install the same release of Arena on both machines.",
      "run-refused",
    );
  }
  // A run under bubblewrap is judged by the time of day, so it is never moved to the other sandbox.
  const raises =
    description.isolation !== "sandbox" &&
    ISOLATIONS.indexOf(machine.isolation) > ISOLATIONS.indexOf(description.isolation);
  const { isolation } = raises ? machine : description;
  return { game: source, gameName, rulesVersion, settings, time, isolation, memoryMb };
}
