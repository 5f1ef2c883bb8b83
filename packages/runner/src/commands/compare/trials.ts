import type { Seat } from "@arena/game";
import { deriveSeed } from "@arena/game/internal";
import { type PairedSample, pairedSprt, type SprtResult, sprt } from "@arena/ratings";
import { Series, seated } from "../../formats/series";
import type { JobPlayer } from "../../processes/job";
import { type MatchOutcome, pointsOf } from "../../results/match-outcome";
import type { PlannedMatch } from "../../results/planned-match";
import { Repeats } from "../../results/repeats";
import { Outcomes, PairTally } from "../../results/tally";
import type { Test } from "./options";

/** Bots that have repeated themselves this many times are not asked again. */
const ENOUGH_REPEATS = 20;

export interface TrialMatch extends PlannedMatch {
  /** Where the version on trial sits. */
  seat: Seat;
}

export interface Reading extends SprtResult {
  newer: Pick<Outcomes, "wins" | "draws" | "losses">;
  older: Outcomes | null;
  field?: "too-weak" | "too-strong" | null;
}

/** One way to gather evidence. It goes in rounds, and is read only after a whole one. */
export interface Trial {
  /** The matches in the next round. It falls as pairings prove to repeat themselves, down to 0. */
  readonly roundSize: number;
  matches(round: number): TrialMatch[];
  /** Takes a round's results, in the order of its matches. */
  add(round: readonly { match: TrialMatch; outcome: MatchOutcome }[]): void;
  read(test: Test): Reading;
}

/** The two versions play each other. */
export class HeadToHead implements Trial {
  readonly #series: Series;
  readonly #tally: PairTally;

  constructor(
    seed: string,
    private readonly newer: JobPlayer,
    private readonly older: JobPlayer,
  ) {
    this.#series = new Series(seed, newer.name, older.name);
    this.#tally = new PairTally(newer.name, older.name);
  }

  get roundSize(): number {
    return this.#tally.outcomes.matches >= ENOUGH_REPEATS && this.#tally.evidence().certain ? 0 : 1;
  }

  matches(round: number): TrialMatch[] {
    const seat = this.#series.seat(round);
    return [
      {
        seed: this.#series.seed(round),
        players: seated(seat, this.newer, this.older),
        replay: "never",
        seat,
      },
    ];
  }

  add([{ match, outcome }]: readonly { match: TrialMatch; outcome: MatchOutcome }[]): void {
    this.#tally.add(outcome, match.seat);
  }

  read(test: Test): Reading {
    const evidence = this.#tally.evidence();
    return { ...sprt(evidence, test), newer: evidence, older: null };
  }
}

/** What both versions have done against one opponent. */
class OpponentSamples {
  readonly #samples: PairedSample[] = [];
  readonly #repeats = [new Repeats(), new Repeats()];

  constructor(readonly player: JobPlayer) {}

  add(seat: Seat, newer: MatchOutcome, older: MatchOutcome): void {
    this.#samples.push([pointsOf(newer, seat), pointsOf(older, seat)]);
    this.#repeats[0].add(newer, seat);
    this.#repeats[1].add(older, seat);
  }

  /** The samples that count. Seats alternate, so the first two are all there is if both versions only repeat. */
  get samples(): PairedSample[] {
    const [newer, older] = this.#repeats.map(({ distinct }) => distinct);
    return newer && older ? this.#samples.slice(0, Math.max(newer, older)) : this.#samples;
  }

  get isSpent(): boolean {
    return this.#samples.length >= ENOUGH_REPEATS && this.samples.length < this.#samples.length;
  }
}

/** Both versions play each opponent, on the same seeds and seats, so that shared luck cancels out. */
export class AgainstField implements Trial {
  readonly #rivals: OpponentSamples[];
  #live: OpponentSamples[];

  constructor(
    private readonly seed: string,
    private readonly versions: readonly [JobPlayer, JobPlayer],
    opponents: readonly JobPlayer[],
  ) {
    this.#rivals = opponents.map((player) => new OpponentSamples(player));
    this.#live = this.#rivals;
  }

  get roundSize(): number {
    return 2 * this.#live.length;
  }

  matches(round: number): TrialMatch[] {
    const seat = round % 2 === 0 ? 0 : 1;
    return this.#live.flatMap(({ player }) => {
      const seed = deriveSeed(this.seed, "against", player.name, round);
      return this.versions.map((version) => ({
        seed,
        players: seated(seat, version, player),
        replay: "never",
        seat,
      }));
    });
  }

  add(round: readonly { match: TrialMatch; outcome: MatchOutcome }[]): void {
    for (const [index, rival] of this.#live.entries()) {
      rival.add(round[2 * index].match.seat, round[2 * index].outcome, round[2 * index + 1].outcome);
    }
    this.#live = this.#live.filter((rival) => !rival.isSpent);
  }

  read(test: Test): Reading {
    const samples = this.#rivals.flatMap((rival) => rival.samples);
    const [newer, older] = [new Outcomes(), new Outcomes()];
    for (const [newPoints, oldPoints] of samples) {
      newer.add(newPoints);
      older.add(oldPoints);
    }
    return { ...pairedSprt(samples, test), newer, older };
  }
}
