import type { Replay, Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { type Encoding, sizeOf } from "@arena/games";
import type { LiveBot, LiveMatch } from "@arena/runner/internal";
import type { Batch, Forfeit, OpposedEpisode } from "./batch";
import { Rows } from "./rows";

/** The match at one index, and who sits where in it. */
interface Table {
  index: number;
  episode: OpposedEpisode;
  seed: string;
  mine: Seat;
  theirs: Seat;
}

const NO_CHOICES = new Int32Array();

const matchesOf = (tables: readonly Table[]): LiveMatch[] => tables.map(({ episode }) => episode.match);

/** The learner has one seat of each match, and a bot has the other. A step lasts until the learner is to move again. */
export class OpponentBatch implements Batch {
  readonly rows: Rows;
  readonly #tables: Table[] = [];
  readonly #finished: Table[] = [];

  /** @param seat - The learner's. With "either", an even seed gives it seat 0, and an odd one seat 1. */
  constructor(
    private readonly newEpisode: (seed: string, learner: Seat) => OpposedEpisode,
    private readonly encoding: Encoding,
    count: number,
    private readonly opponent: LiveBot,
    private readonly seat: Seat | "either",
  ) {
    this.rows = new Rows(encoding, count);
  }

  async advance(seeds: ReadonlyMap<number, string>, choices?: Int32Array): Promise<Forfeit[]> {
    // A copy of an environment starts its matches one after another, so some indices may have none yet.
    const playing = this.#tables.filter(
      ({ index, episode }) => episode.winner === undefined && !seeds.has(index),
    );
    const ended = choices ? await this.#play(playing, choices) : [];
    const replaced = this.#tables.filter(({ index }) => seeds.has(index));
    await this.opponent.leave(matchesOf([...ended, ...replaced]));
    await this.#start(seeds);
    return ended.flatMap((table) => {
      this.#finished[table.index] = table;
      const faults = table.episode.match.result?.faults ?? [];
      return faults.flatMap((fault, seat) =>
        fault ? { row: table.index, isOwn: seat === table.mine, message: fault.message } : [],
      );
    });
  }

  replay(index: number): Replay | undefined {
    const table = this.#finished.at(index);
    const match = table?.episode.match;
    return match?.toReplay(
      bySeat((seat) => (seat === table?.mine ? "learner" : this.opponent.holderOf(match))),
    );
  }

  async #start(seeds: ReadonlyMap<number, string>): Promise<void> {
    const tables = [...seeds].map(([index, seed]): Table => {
      const mine = this.seat === "either" ? (Number(BigInt(seed) % 2n) as Seat) : this.seat;
      const episode = this.newEpisode(seed, mine);
      return { index, episode, seed, mine, theirs: (1 - mine) as Seat };
    });
    await this.opponent.join(tables.map(({ episode, theirs, seed }) => [episode.match, theirs, seed]));
    await this.#playWhileLearnerWaits(tables);
    for (const table of tables) {
      this.#tables[table.index] = table;
      this.rows.write(table.index, table.episode, table.mine);
    }
  }

  /** @returns The tables whose matches this step ends. */
  async #play(tables: readonly Table[], choices: Int32Array): Promise<Table[]> {
    const goingOn = tables.filter(({ episode }) => !episode.match.result);
    const answers = await this.opponent.choose(matchesOf(goingOn));
    const length = sizeOf(this.encoding.action.shape);
    goingOn.forEach(({ index, episode, mine }, at) => {
      episode.playAgainst(mine, choices, index * length, answers[at]);
    });
    await this.#playWhileLearnerWaits(goingOn);
    for (const { index, episode, mine } of tables) {
      episode.endStep();
      this.rows.write(index, episode, mine);
    }
    return tables.filter(({ episode }) => episode.winner !== undefined);
  }

  async #playWhileLearnerWaits(tables: readonly Table[]): Promise<void> {
    const waits = ({ episode: { match }, mine }: Table): boolean =>
      !match.toMove.includes(mine) && !match.result;
    for (let waiting = tables.filter(waits); waiting.length > 0; waiting = waiting.filter(waits)) {
      const answers = await this.opponent.choose(matchesOf(waiting));
      for (const [at, { episode, mine }] of waiting.entries())
        episode.playAgainst(mine, NO_CHOICES, 0, answers[at]);
    }
  }
}
