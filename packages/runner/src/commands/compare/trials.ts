import type { Seat } from "@arena/game";
import { deriveSeed, SEATS } from "@arena/game/internal";
import { type PairedSample, pairedSprt, type SprtResult, sprt } from "@arena/ratings";
import { PairSchedule, seated } from "../../formats/pair-schedule";
import type { JobPlayer } from "../../processes/job";
import { type MatchOutcome, type PlannedMatch, pointsOf } from "../../results/match";
import { Repeats } from "../../results/repeats";
import { Outcomes, PairResults } from "../../results/tally";
import type { FinishedMatch } from "../run/play";
import type { SequentialTest } from "./options";

/** Bots that have repeated themselves this many times are not asked again. */
const ENOUGH_REPEATS = 20;

export interface TrialMatch extends PlannedMatch {
  /** Where the version on trial sits. */
  seat: Seat;
}

export type TrialResult = FinishedMatch<TrialMatch>;

export interface TestReading extends SprtResult {
  newer: Pick<Outcomes, "wins" | "draws" | "losses">;
  older: Outcomes | null;
  field?: "too-weak" | "too-strong" | null;
}

/** One way to gather evidence. It goes in rounds, and is read only after a whole one. */
export interface Trial {
  /** The matches in the next round. It falls as pairings prove to repeat themselves, down to 0. */
  readonly roundSize: number;
  /** Whether all the matches so far only repeat one another. */
  readonly isRepeating: boolean;
  matches(round: number): TrialMatch[];
  /** Takes a round's results, in the order of its matches. */
  add(round: readonly TrialResult[]): void;
  read(test: SequentialTest): TestReading;
}

/** The two versions play each other. */
export class HeadToHead implements Trial {
  readonly #schedule: PairSchedule;
  readonly #tally: PairResults;

  constructor(
    seed: string,
    private readonly newer: JobPlayer,
    private readonly older: JobPlayer,
    private readonly paired: boolean,
  ) {
    this.#schedule = new PairSchedule(seed, newer.name, older.name, paired);
    this.#tally = new PairResults(newer.name, older.name, paired);
  }

  get isRepeating(): boolean {
    return this.#tally.withoutRepeats() !== null;
  }

  get roundSize(): number {
    if (this.#tally.outcomes.matches >= ENOUGH_REPEATS && this.isRepeating) return 0;
    return this.paired ? 2 : 1;
  }

  matches(round: number): TrialMatch[] {
    return (this.paired ? [2 * round, 2 * round + 1] : [round]).map((number) => {
      const seat = this.#schedule.seat(number);
      const players = seated(seat, this.newer, this.older);
      return { seed: this.#schedule.seed(number), players, replay: "never", seat };
    });
  }

  add(round: readonly TrialResult[]): void {
    for (const { match, outcome } of round) this.#tally.add(outcome, match.seat, match.seed);
  }

  read(test: SequentialTest): TestReading {
    const evidence = this.#tally.withoutRepeats() ?? this.#tally.evidence();
    return { ...sprt(evidence, test), newer: evidence, older: null };
  }
}

/** What both versions have done against one opponent. */
class OpponentSamples {
  /** Both versions' points, for each seed and seat. */
  readonly #points: PairedSample[] = [];
  readonly #repeats: Repeats[];

  constructor(
    readonly player: JobPlayer,
    private readonly paired: boolean,
  ) {
    this.#repeats = [new Repeats(paired), new Repeats(paired)];
  }

  add(seat: Seat, newer: MatchOutcome, older: MatchOutcome): void {
    this.#points.push([pointsOf(newer, seat), pointsOf(older, seat)]);
    this.#repeats[0].add(newer, seat);
    this.#repeats[1].add(older, seat);
  }

  /** The points that count. Seats alternate, so the first two are all there is if both versions only repeat. */
  get points(): PairedSample[] {
    const [newer, older] = this.#repeats.map(({ distinct }) => distinct);
    return newer && older ? this.#points.slice(0, this.paired ? 2 : Math.max(newer, older)) : this.#points;
  }

  get samples(): PairedSample[] {
    const { points } = this;
    if (!this.paired) return points;
    return Array.from({ length: points.length / 2 }, (_, deal) => {
      const [first, second] = [points[2 * deal], points[2 * deal + 1]];
      return [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
    });
  }

  get isRepeating(): boolean {
    return this.points.length < this.#points.length;
  }

  get isSpent(): boolean {
    return this.#points.length >= ENOUGH_REPEATS && this.isRepeating;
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
    private readonly paired: boolean,
  ) {
    this.#rivals = opponents.map((player) => new OpponentSamples(player, paired));
    this.#live = this.#rivals;
  }

  get isRepeating(): boolean {
    return this.#rivals.every((rival) => rival.isRepeating);
  }

  get roundSize(): number {
    return (this.paired ? 4 : 2) * this.#live.length;
  }

  matches(round: number): TrialMatch[] {
    const seats = this.paired ? SEATS : [SEATS[round % 2]];
    return seats.flatMap((seat) =>
      this.#live.flatMap(({ player }) => {
        const seed = deriveSeed(this.seed, "against", player.name, round);
        return this.versions.map(
          (version): TrialMatch => ({ seed, players: seated(seat, version, player), replay: "never", seat }),
        );
      }),
    );
  }

  add(round: readonly TrialResult[]): void {
    for (let index = 0; 2 * index < round.length; index++) {
      const [newer, older] = [round[2 * index], round[2 * index + 1]];
      this.#live[index % this.#live.length].add(newer.match.seat, newer.outcome, older.outcome);
    }
    this.#live = this.#live.filter((rival) => !rival.isSpent);
  }

  read(test: SequentialTest): TestReading {
    const [newer, older] = [new Outcomes(), new Outcomes()];
    for (const [newPoints, oldPoints] of this.#rivals.flatMap((rival) => rival.points)) {
      newer.add(newPoints);
      older.add(oldPoints);
    }
    const samples = this.#rivals.flatMap((rival) => rival.samples);
    return { ...pairedSprt(samples, test), newer, older };
  }
}
