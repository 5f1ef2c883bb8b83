import { InputError } from "@arena/game";
import { countOf } from "@arena/support/text";
import { TICK_MS } from "../waiting";
import type { Status } from "../wire/messages";

// Time is counted in ticks, so that a coordinator that was suspended does not find all of its workers late.
const GONE_AFTER_TICKS = 6;
const FIRST_REMINDER_TICKS = 2;
const REMINDER_TICKS = 60;

interface Member extends Status {
  silentTicks: number;
}

/** Keeps track of a run's workers, and tells the user about them. */
export class WorkerRoster {
  readonly #able = new Map<string, Member>();
  readonly #refusals = new Map<string, string>();
  /** Workers that played, and did not go on to refuse. While there is one, the run is known to be playable. */
  readonly #proven = new Set<string>();
  #idleTicks = 0;
  #refusedTicks = 0;

  constructor(
    private readonly patienceMs: number,
    private readonly onNotice: (message: string) => void,
    private readonly onNoWorker: () => void,
  ) {}

  /** The names of the workers that are playing or about to, by id. */
  get able(): Map<string, string> {
    return new Map([...this.#able].map(([id, { name }]) => [id, name]));
  }

  /** Forgets the refusals of a run that has been published again, since the loss may have been their cause. */
  forgetRefusals(): void {
    this.#refusals.clear();
  }

  /** How many matches the workers can play at once. */
  get slots(): number {
    let slots = 0;
    for (const { state, jobs } of this.#able.values()) if (state === "playing") slots += jobs;
    return slots;
  }

  hear(status: Status): void {
    const { worker, name, jobs, state, reason } = status;
    if (state === "leaving") {
      if (this.#able.delete(worker)) this.onNotice(`Worker ${name} left.`);
    } else if (state === "refusing") {
      if (!this.#refusals.has(worker)) this.onNotice(`Worker ${name} refuses this run: ${reason}`);
      this.#refusals.set(worker, `${name}: ${reason}`);
      this.#able.delete(worker);
      this.#proven.delete(worker);
    } else {
      if (state === "playing" && this.#able.get(worker)?.state !== "playing") {
        this.onNotice(`Worker ${name} joined, with ${countOf(jobs, "job")}.`);
        this.#proven.add(worker);
      }
      this.#able.set(worker, { ...status, silentTicks: 0 });
    }
  }

  /**
   * @param hasWork - Whether any match is waiting to be played.
   * @throws An `InputError` when there is no hope of a worker that will play it.
   */
  tick(hasWork: boolean): void {
    for (const member of this.#able.values()) {
      if (++member.silentTicks <= GONE_AFTER_TICKS) continue;
      this.#able.delete(member.worker);
      this.onNotice(`Worker ${member.name} has gone silent. Its matches go to other workers.`);
    }

    const isRefused = hasWork && this.#refusals.size > 0 && this.#able.size + this.#proven.size === 0;
    this.#refusedTicks = isRefused ? this.#refusedTicks + 1 : 0;
    if (isRefused && this.#refusedTicks * TICK_MS >= this.patienceMs) {
      const lines = ["every worker refuses this run.", ...this.#refusals.values()];
      throw new InputError(lines.join("\n  "), "run-refused");
    }

    this.#idleTicks = hasWork && this.slots === 0 ? this.#idleTicks + 1 : 0;
    if (this.#idleTicks % REMINDER_TICKS !== FIRST_REMINDER_TICKS) return;
    if (this.#able.size > 0) this.onNotice("Waiting for the workers to build the bots.");
    else this.onNoWorker();
  }
}
