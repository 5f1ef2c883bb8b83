import { mainThreadTimes } from "../../system/proc";
import { Flag } from "../shared-memory";

/** Notices when the playing thread is stuck in code of its own process: the rules, or a bot in a context. */
export class RulesWatch {
  #call = 0;
  #match = 0;
  #stuckMs = 0;
  /** What `ownTime` read when the thread was first found stuck. */
  #sinceMs = 0;

  /** @param ownTime - A clock that stands still while the playing thread waits for a core. */
  constructor(
    private readonly flags: Int32Array,
    private readonly limitMs: number,
    private readonly ownTime = (): number => performance.now() - mainThreadTimes().waitedMs,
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
    if (this.#stuckMs === 0) this.#sinceMs = this.ownTime();
    this.#stuckMs += tickMs;
    return this.#stuckMs > this.limitMs && this.ownTime() - this.#sinceMs > this.limitMs;
  }
}
