import { InputError } from "@arena/game";
import { countOf, quote, suggest } from "@arena/support/text";
import type { JobPlayer } from "../../processes/job";
import type { ResultsStore } from "../../results/store/store";
import type { Selection } from "../../results/store/tables";
import type { TournamentOptions } from "./options";

/** Holds what was discarded for a tournament that has yet to finish. */
const PENDING_FACT = "playing again";

/** The stored matches that the options ask to play again. */
export function selectAgain(options: TournamentOptions, players: readonly JobPlayer[]): Selection {
  const known = players.map(({ name }) => name);
  const names = (options.again ?? []).map((typed) => {
    const name = known.find((candidate) => candidate.normalize() === typed.normalize());
    if (name !== undefined) return name;
    throw new InputError(
      `cannot play the matches of ${quote(typed)} again: no bot here has that name. ${suggest(typed, known, "bots")}`,
      "bad-option",
    );
  });
  return { names, forfeits: options.againForfeits === true };
}

/**
 * Discards the selected matches all at once, so that playing them again is only resuming. What a stopped run has
 * discarded is not discarded twice: the same command goes on, and gives no bot a third try.
 */
export function discardSelected(store: ResultsStore, selected: Selection, options: TournamentOptions): void {
  const pending = store.fact<Selection>(PENDING_FACT) ?? { names: [], forfeits: false };
  const names = selected.names.filter((name) => !pending.names.includes(name));
  const forfeits = selected.forfeits && !pending.forfeits;
  if (names.length === 0 && !forfeits) return;
  const count = store.discard(store.select({ names, forfeits }));
  store.setFact(PENDING_FACT, {
    names: [...pending.names, ...names],
    forfeits: pending.forfeits || forfeits,
  });
  options.onNotice?.(
    count === 0
      ? "The folder has no such match to play again."
      : `Discarded ${countOf(count, "stored match", "stored matches")}, to play again.`,
  );
}

/** Once a tournament has finished, asking for the same matches again is a new request. */
export function forgetSelected(store: ResultsStore): void {
  store.removeFact(PENDING_FACT);
}
