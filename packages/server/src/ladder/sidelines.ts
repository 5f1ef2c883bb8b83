import type { Services } from "../core/services";
import type { ActiveVersion } from "../versions/queries";

const SIDELINED_MS = 60_000;

/** Versions that cannot be played just now. They sit out for a while, so that the rest of the ladder goes on. */
export class Sidelines {
  readonly #sitting = new Map<number, { account: number; until: number }>();

  constructor(private readonly services: Services) {}

  has(version: number): boolean {
    return this.#sitting.has(version);
  }

  add({ version, account, name }: ActiveVersion, reason: string): void {
    this.#sitting.set(version, { account, until: performance.now() + SIDELINED_MS });
    this.services.changes.tell("versions", account);
    this.services.alerts.raise(
      "sidelined",
      `The bot of ${name} cannot be played, and is tried again each minute: ${reason}`,
    );
  }

  /** Brings back those whose time is up, and `early`. @returns Whether there were any. */
  release(early?: number): boolean {
    const back = [...this.#sitting].filter(
      ([version, { until }]) => version === early || until <= performance.now(),
    );
    for (const [version, { account }] of back) {
      this.#sitting.delete(version);
      this.services.changes.tell("versions", account);
    }
    if (back.length > 0 && this.#sitting.size === 0) this.services.alerts.clear("sidelined");
    return back.length > 0;
  }
}
