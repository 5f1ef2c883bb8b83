import type { ContestInfo } from "../api/shapes";
import type { Store } from "../serve/store";
import { Refusal } from "./refusal";
import type { Base } from "./services";
import type { State } from "./state";

export type Phase = ContestInfo["phase"];

export function phaseOf({ finals, reveal, deadline, isClosed }: State, now: number = Date.now()): Phase {
  if (finals !== "none") return reveal.isComplete ? "over" : "finals";
  return isClosed || (deadline !== null && deadline <= now) ? "closed" : "open";
}

export function requireOpen(store: Store, now?: number): void {
  if (phaseOf(store.state.get(), now) === "open") return;
  throw new Refusal("closed", "The contest is closed, so bots can no longer be handed in or changed.");
}

export function mayPlay({ store, alerts }: Base): boolean {
  return !store.state.get().isPaused && !alerts.has("low-disk");
}

/** Acts on the deadline and the freeze as they pass, or are moved. */
export class Schedule {
  #phase: Phase | undefined;

  constructor(private readonly base: Base) {}

  /** Ends uploads until the organiser opens them again. */
  close(): void {
    this.base.store.state.update({ isClosed: true });
    this.tick();
  }

  tick(): void {
    const { store, changes } = this.base;
    const state = store.state.get();
    const phase = phaseOf(state);
    if (phase !== this.#phase) changes.tell("contest");
    this.#phase = phase;

    const isFrozen = state.freeze !== null && state.freeze <= Date.now() && phase !== "over";
    if (isFrozen === (state.frozen !== null)) return;
    store.transaction(() => {
      if (isFrozen) store.ratings.freeze();
      const frozen = isFrozen
        ? { lastMatch: store.matches.lastId(), matches: store.tallies.countMatches() }
        : null;
      store.state.update({ frozen });
    });
    changes.tell("contest");
  }
}
