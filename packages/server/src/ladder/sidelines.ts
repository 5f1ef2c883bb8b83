import type { Alerts } from "../alerts";
import type { ActiveVersion } from "../store/versions";

const SIDELINED_MS = 60_000;

/** Versions that cannot be played just now. They sit out for a while, so that the rest of the ladder goes on. */
export class Sidelines {
  readonly #until = new Map<number, number>();

  constructor(private readonly alerts: Alerts) {}

  has(version: number): boolean {
    return this.#until.has(version);
  }

  add({ version, name }: ActiveVersion, reason: string): void {
    this.#until.set(version, performance.now() + SIDELINED_MS);
    this.alerts.raise(
      "sidelined",
      `The bot of ${name} cannot be played, and is tried again each minute: ${reason}`,
    );
  }

  /** @returns Whether any version has come back. */
  release(): boolean {
    const back = [...this.#until].filter(([, until]) => until <= performance.now());
    for (const [version] of back) this.#until.delete(version);
    if (back.length > 0 && this.#until.size === 0) this.alerts.clear("sidelined");
    return back.length > 0;
  }
}
