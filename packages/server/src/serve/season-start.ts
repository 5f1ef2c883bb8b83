import { randomKey } from "../core/secrets";
import { NOTHING_REVEALED, type State } from "../core/state";

/** What every season begins with, the first too. Its seeds are new. */
export function seasonStart() {
  return {
    isClosed: false,
    isPaused: false,
    notice: null,
    frozen: null,
    finals: "none",
    reveal: NOTHING_REVEALED,
    finalsSeed: randomKey(),
    trialSeed: randomKey(),
  } satisfies Partial<State>;
}
