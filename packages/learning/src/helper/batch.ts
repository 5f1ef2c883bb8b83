import type { Match, Replay } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import type { Encoding } from "@arena/games";
import type { LiveBot } from "@arena/runner/internal";
import { Rows } from "./rows";

/** The opponent's forfeit, which the learner should hear of. */
interface Forfeit {
  index: number;
  message: string;
}

/**
 * Matches that are stepped together. At each index, one match follows another. Against an opponent the learner has
 * seat 0, in the row `index`. In self-play it has both seats, in the rows `2 * index` and the next.
 */
export class Batch {
  readonly rows: Rows;
  readonly #matches: Match[] = [];
  /** The match that finished last at each index. It is also in `#matches` until the next one starts. */
  readonly #finished: Match[] = [];

  constructor(
    private readonly newMatch: (seed: string) => Match,
    encoding: Encoding,
    count: number,
    private readonly opponent?: LiveBot,
  ) {
    this.rows = new Rows(encoding, opponent ? count : 2 * count);
  }

  /**
   * Starts a new match at each index in `seeds`. With `choices`, which has every row's action, plays a turn of each
   * other match that is not over. Then `rows` is up to date.
   */
  async advance(seeds: ReadonlyMap<number, string>, choices?: Int32Array): Promise<Forfeit[]> {
    // A copy of an environment starts its matches one after another, so some indices may have none yet.
    const playing: number[] = [];
    this.#matches.forEach((match, index) => {
      if (match !== this.#finished[index] && !seeds.has(index)) playing.push(index);
    });
    const ended = choices ? await this.#play(playing, choices) : [];
    const replaced = [...seeds.keys()].filter((index) => index in this.#matches);
    await this.opponent?.leave(this.#matchesAt([...ended, ...replaced]));
    await this.#start(seeds);
    return ended.flatMap((index) => {
      this.#finished[index] = this.#matches[index];
      const fault = this.#finished[index].result?.faults[1];
      return fault ? { index, message: fault.message } : [];
    });
  }

  /** The replay of the match that finished last at an index, if any has. */
  replay(index: number): Replay | undefined {
    const { opponent } = this;
    const match = this.#finished.at(index);
    return match?.toReplay(opponent ? ["learner", opponent.holderOf(match)] : ["player_0", "player_1"]);
  }

  /** An opponent that fails to start loses on the first step, since a new episode cannot be over already. */
  async #start(seeds: ReadonlyMap<number, string>): Promise<void> {
    for (const [index, seed] of seeds) {
      this.#matches[index] = this.newMatch(seed);
      this.#show(index);
    }
    await this.opponent?.join(this.#matchesAt([...seeds.keys()]));
  }

  /** @returns The indices of the matches that this turn ends. */
  async #play(indices: readonly number[], choices: Int32Array): Promise<number[]> {
    const { rows } = this;
    const answers = await this.opponent?.choose(this.#matchesAt(indices));
    for (const [at, index] of indices.entries()) {
      const match = this.#matches[index];
      if (!answers) match.play(rows.action(2 * index, choices), rows.action(2 * index + 1, choices));
      // An opponent that has forfeited has no answer.
      else if (answers[at] !== undefined) match.play(rows.action(index, choices), answers[at]);
      this.#show(index);
    }
    return indices.filter((index) => this.#matches[index].result);
  }

  #show(index: number): void {
    const match = this.#matches[index];
    if (this.opponent) this.rows.write(index, match, 0);
    else for (const seat of SEATS) this.rows.write(2 * index + seat, match, seat);
  }

  #matchesAt(indices: readonly number[]): Match[] {
    return indices.map((index) => this.#matches[index]);
  }
}
