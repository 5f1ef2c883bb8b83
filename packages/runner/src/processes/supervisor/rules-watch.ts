import { mainThreadTimes } from "../../system/proc";
import { Flag } from "../shared-memory";

/** Notices when the playing thread is stuck in code of its own process: the rules, or a bot in a context. */
export class RulesWatch {
  #call = 0;
  #match = 0;
  #stuckMs = 0;
  /** How long the playing thread had waited for a core when it was first found stuck. */
  #waitedBeforeMs = 0;

  constructor(
    private readonly flags: Int32Array,
    private readonly limitMs: number,
  ) {}

  /** @param tickMs - The usual time between calls. A late call counts for no more, so a sleeping machine adds nothing. */
  isStuck(tickMs: number): boolean {
    const { flags } = this;
    const hasMoved = flags[Flag.Call] !== this.#call || flags[Flag.Match] !== this.#match;
    this.#call = flags[Flag.Call];
    this.#match = flags[Flag.Match];
    if (hasMoved || flags[Flag.Playing] === 0 || flags[Flag.Waiting] !== 0) {
      this.#stuckMs = 0;
      return false;
    }
    if (this.#stuckMs === 0) this.#waitedBeforeMs = mainThreadTimes().waitedMs;
    this.#stuckMs += tickMs;
    return this.#stuckMs > this.limitMs && this.#stuckMs - this.#waitedMs() > this.limitMs;
  }

  #waitedMs(): number {
    return mainThreadTimes().waitedMs - this.#waitedBeforeMs;
  }
}
