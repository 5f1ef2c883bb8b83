import { faultWithoutLog, SEATS } from "@arena/game/internal";
import type { ForfeitSummary } from "@arena/game/internal/results";
import { compareText } from "@arena/support/text";
import { otherSeat } from "../formats/pair-schedule";
import type { MatchOutcome, PlannedMatch } from "./match";

/** Counts each bot's forfeits, and remembers its first in schedule order, whichever finished first. */
export class Forfeits {
  readonly #byName = new Map<string, { position: number; summary: ForfeitSummary }>();

  add({ players, seed }: PlannedMatch, { faults, replay }: MatchOutcome, position: number): void {
    for (const seat of SEATS) {
      const fault = faultWithoutLog(faults[seat]);
      if (!fault) continue;
      const { name } = players[seat];
      let first = this.#byName.get(name);
      if (!first || position < first.position) {
        const opponent = players[otherSeat(seat)].name;
        const count = first?.summary.count ?? 0;
        first = { position, summary: { name, count, fault, opponent, seat, seed, replay } };
        this.#byName.set(name, first);
      }
      first.summary.count++;
    }
  }

  count(name: string): number {
    return this.#byName.get(name)?.summary.count ?? 0;
  }

  list(): ForfeitSummary[] {
    const summaries = [...this.#byName.values()].map(({ summary }) => ({ ...summary }));
    return summaries.sort((x, y) => compareText(x.name, y.name));
  }
}
