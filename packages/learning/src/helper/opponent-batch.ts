import type { Match, Replay } from "@arena/game";
import { type Encoding, sizeOf } from "@arena/games";
import type { LiveBot } from "@arena/runner/internal";
import type { Batch, Forfeit } from "./batch";
import { MatchEpisode } from "./match-episode";
import { Rows } from "./rows";

/** The learner has seat 0 of each match, and a bot has seat 1. */
export class OpponentBatch implements Batch {
  readonly rows: Rows;
  readonly #episodes: MatchEpisode[] = [];
  readonly #finished: Match[] = [];

  constructor(
    private readonly newMatch: (seed: string) => Match,
    private readonly encoding: Encoding,
    count: number,
    private readonly opponent: LiveBot,
  ) {
    this.rows = new Rows(encoding, count);
  }

  async advance(seeds: ReadonlyMap<number, string>, choices?: Int32Array): Promise<Forfeit[]> {
    // A copy of an environment starts its matches one after another, so some indices may have none yet.
    const playing: number[] = [];
    this.#episodes.forEach(({ winner }, index) => {
      if (winner === undefined && !seeds.has(index)) playing.push(index);
    });
    const ended = choices ? await this.#play(playing, choices) : [];
    const replaced = [...seeds.keys()].filter((index) => index in this.#episodes);
    await this.opponent.leave(this.#matchesAt([...ended, ...replaced]));
    await this.#start(seeds);
    return ended.flatMap((index) => {
      this.#finished[index] = this.#episodes[index].match;
      const fault = this.#finished[index].result?.faults[1];
      return fault ? { index, message: fault.message } : [];
    });
  }

  replay(index: number): Replay | undefined {
    const match = this.#finished.at(index);
    return match?.toReplay(["learner", this.opponent.holderOf(match)]);
  }

  /** An opponent that fails to start loses on the first step, since a new episode cannot be over already. */
  async #start(seeds: ReadonlyMap<number, string>): Promise<void> {
    for (const [index, seed] of seeds) {
      this.#episodes[index] = new MatchEpisode(this.newMatch(seed), this.encoding);
      this.rows.write(index, this.#episodes[index], 0);
    }
    await this.opponent.join(this.#matchesAt([...seeds.keys()]));
  }

  /** @returns The indices of the matches that this turn ends. */
  async #play(indices: readonly number[], choices: Int32Array): Promise<number[]> {
    const actions = await this.opponent.choose(this.#matchesAt(indices));
    const length = sizeOf(this.encoding.action.shape);
    for (const [at, index] of indices.entries()) {
      this.#episodes[index].playAgainst(choices, index * length, actions[at]);
      this.rows.write(index, this.#episodes[index], 0);
    }
    return indices.filter((index) => this.#episodes[index].winner !== undefined);
  }

  #matchesAt(indices: readonly number[]): Match[] {
    return indices.map((index) => this.#episodes[index].match);
  }
}
