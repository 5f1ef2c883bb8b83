import { describeFailure } from "../core/failures";
import type { Services } from "../core/services";
import type { Version, VersionTables } from "./queries";

/** The pause before another try grows to this many times the first. */
const LONGEST_PAUSE = 4;
const ADVICE =
  "They count as handed in, and Arena keeps trying. The finals wait for them, unless you give up on them on your page.";

interface Setback {
  tries: number;
  retryAt: number;
  cause: string;
}

/** The same trouble has other paths and numbers in it at each try, and should be said only once. */
function gistOf(cause: string): string {
  return cause.replace(/[\\/]\S*|\d+/g, "");
}

/** Checks that failed through no fault of their uploads. Each waits for another try, and the organiser is told why. */
export class Setbacks {
  readonly #byVersion = new Map<number, Setback>();

  constructor(private readonly services: Services<VersionTables>) {}

  isDue(version: number): boolean {
    return (this.#byVersion.get(version)?.retryAt ?? 0) <= this.services.config.clock.now();
  }

  add(version: number, error: unknown): void {
    const { clock } = this.services.config;
    const earlier = this.#byVersion.get(version);
    const tries = (earlier?.tries ?? 0) + 1;
    const retryAt = clock.now() + clock.timing.retryMs * Math.min(tries, LONGEST_PAUSE);
    const latest = describeFailure(error);
    const cause = earlier && gistOf(earlier.cause) === gistOf(latest) ? earlier.cause : latest;
    this.#byVersion.set(version, { tries, retryAt, cause });
  }

  /** Forgets all but these versions, and brings the alert up to date. */
  report(unchecked: readonly Version[]): void {
    const { store, alerts } = this.services;
    const byCause = new Map<string, string[]>();
    for (const [id, { cause }] of this.#byVersion) {
      const version = unchecked.find((one) => one.id === id);
      if (version) byCause.set(cause, [...(byCause.get(cause) ?? []), store.versions.describe(version)]);
      else this.#byVersion.delete(id);
    }
    const lines = [...byCause].map(([cause, names]) => `${names.join(", ")}: ${cause}`);
    alerts.set(
      "checks",
      lines.length > 0 && ["These uploads cannot be checked.", ...lines, ADVICE].join("\n"),
    );
  }
}
