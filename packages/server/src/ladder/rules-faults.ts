import type { Pair } from "@arena/game";
import type { Alerts } from "../core/alerts";
import type { ActiveVersion } from "../versions/queries";

/** How many matches are played before those who were passed over are chosen again. */
const OTHER_MATCHES = 20;

/**
 * Matches in which the game's rules failed. Such a match never counts, so its pair would stay the matchmaker's first
 * choice. One of the two is therefore passed over for a short while, and the other finds new opponents.
 */
export class RulesFaults {
  readonly #passedOver = new Set<number>();
  #faults = 0;
  #matchesLeft = 0;
  /** The latest, until the ladder has played again. */
  #message: string | undefined;

  constructor(private readonly alerts: Alerts) {}

  add(players: Pair<ActiveVersion>, message: string): void {
    const versions = players.map(({ version }) => version).sort((a, b) => a - b);
    this.#passedOver.add(versions[this.#faults++ % 2]);
    this.#matchesLeft ||= OTHER_MATCHES;
    this.#message = message;
  }

  passesOver(version: number): boolean {
    return this.#passedOver.has(version);
  }

  /** Notes a match that went well. That ends the ladder's own alert, so a rare fault needs one that stays. */
  countMatch(): void {
    if (this.#matchesLeft > 0 && --this.#matchesLeft === 0) this.forget();
    if (this.#message)
      this.alerts.raise(
        "rules",
        `The ladder goes on, without a match in which the rules failed: ${this.#message}`,
      );
    this.#message = undefined;
  }

  /** Lets everyone be chosen again. @returns Whether anyone was being passed over. */
  forget(): boolean {
    const wasAnyone = this.#passedOver.size > 0;
    this.#passedOver.clear();
    return wasAnyone;
  }
}
