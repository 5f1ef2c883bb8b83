import type { Pair } from "@arena/game";
import type { Services } from "../core/services";
import type { ActiveVersion } from "../versions/queries";
import { chargeMatch, chooseMatch } from "./matchmaker";
import type { Cost, LadderTables } from "./queries";

/** The versions on the ladder, with the counts that the matchmaker needs. It is the database's, kept at hand. */
export class Contenders {
  #versions = new Map<number, ActiveVersion>();
  /** Finished matches, by the version in the first seat and then by the one in the second. */
  readonly #played = new Map<number, Map<number, number>>();
  #usedMs = new Map<number, number>();
  #turn = 0;

  constructor(private readonly store: LadderTables) {}

  get versions(): Iterable<ActiveVersion> {
    return this.#versions.values();
  }

  /** Reads who is on the ladder now, and the results of those who have joined it. */
  refresh(): void {
    this.#versions = new Map(this.store.versions.active().map((active) => [active.version, active]));
    for (const version of this.#played.keys()) {
      if (this.#versions.has(version)) continue;
      this.#played.delete(version);
      for (const counts of this.#played.values()) counts.delete(version);
    }
    const joined = [...this.#versions.keys()].filter((version) => !this.#played.has(version));
    for (const version of joined) this.#played.set(version, new Map());
    for (const version of joined) {
      for (const { a, b, wins, draws, losses, firstSeats } of this.store.tallies.pairsOf(version)) {
        if (!this.#versions.has(a) || !this.#versions.has(b)) continue;
        this.#played.get(a)?.set(b, firstSeats);
        this.#played.get(b)?.set(a, wins + draws + losses - firstSeats);
      }
    }
  }

  /**
   * @param inFlight - The versions of each rated match that is being played, by seat.
   * @returns Null when every pair has played enough.
   */
  choose(
    inFlight: readonly Pair<number>[],
    isLeftOut: (version: number) => boolean,
  ): Pair<ActiveVersion> | null {
    const playing = new Map<number, number>();
    for (const version of inFlight.flat()) playing.set(version, (playing.get(version) ?? 0) + 1);
    const contenders = [...this.versions]
      .filter(({ version }) => !isLeftOut(version))
      .map(({ version, account, isHouse, matches, elo, ownMs }) => ({
        version,
        house: isHouse === 1,
        matches: matches + (playing.get(version) ?? 0),
        playing: playing.get(version) ?? 0,
        elo,
        usedMs: this.#usedMs.get(account) ?? 0,
        meanMs: matches > 0 ? ownMs / matches : null,
      }));
    const played = (first: number, second: number): number =>
      (this.#played.get(first)?.get(second) ?? 0) +
      (playing.has(first) ? inFlight.filter(([a, b]) => a === first && b === second).length : 0);
    const chosen = chooseMatch(contenders, played, this.#turn++);
    return chosen && (chosen.map((version) => this.#versions.get(version)) as Pair<ActiveVersion>);
  }

  /** Counts a rated match that has just been stored. */
  count(players: Pair<ActiveVersion>, { ownMs }: Cost): void {
    const [first, second] = players.map(({ version }) => version);
    const counts = this.#played.get(first);
    if (this.#played.has(second)) counts?.set(second, (counts.get(second) ?? 0) + 1);
    for (const [seat, version] of [first, second].entries()) {
      const active = this.#versions.get(version);
      if (!active) continue;
      active.matches++;
      active.ownMs += ownMs[seat];
    }
    const charges = players.map(({ account }, seat) => [account, ownMs[seat]] as const);
    this.#usedMs = chargeMatch(this.#usedMs, charges, this.#versions.size);
  }
}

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
