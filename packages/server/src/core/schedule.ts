import { Refusal } from "./refusal";
import type { Services, Store } from "./services";
import type { State } from "./state";

export type Phase = "open" | "closed" | "finals" | "over";

export function phaseOf({ finals, reveal, deadline, isClosed }: State, now: number = Date.now()): Phase {
  if (finals !== "none") return reveal.isComplete ? "over" : "finals";
  return isClosed || (deadline !== null && deadline <= now) ? "closed" : "open";
}

export function requireOpen(store: Store, now?: number): void {
  if (phaseOf(store.state.get(), now) === "open") return;
  throw new Refusal("closed", "The contest is closed, so bots can no longer be handed in or changed.");
}

export function mayPlay({ store, alerts }: Services): boolean {
  return !store.state.get().isPaused && !alerts.has("low-disk");
}

/** Acts on the deadline and the freeze as they pass, or are moved. */
export class Schedule {
  #phase: Phase | undefined;

  /** @param freezeLadder - Copies the ladder as it stands, inside the transaction that records the freeze. */
  constructor(
    private readonly services: Services,
    private readonly freezeLadder: () => State["frozen"],
  ) {}

  /** Ends uploads until the organiser opens them again. */
  close(): void {
    this.services.store.state.update({ isClosed: true });
    this.tick();
  }

  tick(): void {
    const { store, changes } = this.services;
    const state = store.state.get();
    const phase = phaseOf(state);
    if (phase !== this.#phase) changes.tell("contest");
    this.#phase = phase;

    const isFrozen = state.freeze !== null && state.freeze <= Date.now() && phase !== "over";
    if (isFrozen === (state.frozen !== null)) return;
    store.transaction(() => {
      store.state.update({ frozen: isFrozen ? this.freezeLadder() : null });
    });
    changes.tell("contest");
  }
}
