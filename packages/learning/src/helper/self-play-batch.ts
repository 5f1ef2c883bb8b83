import type { Match, Replay } from "@arena/game";
import { type Encoding, type Episode, sizeOf } from "@arena/games";
import type { Batch, Forfeit } from "./batch";
import { MatchEpisode } from "./match-episode";
import { Rows } from "./rows";

/** An episode, with all that it takes to play it again for its replay. */
interface Recorded {
  episode: Episode;
  seed: string;
  /** Each turn's choices, end to end. */
  choices: Uint8Array;
  length: number;
}

/** The learner has both seats. Those of the match at an index are the rows `2 * index` and the next. */
export class SelfPlayBatch implements Batch {
  readonly rows: Rows;
  readonly #turnLength: number;
  readonly #playing: Recorded[] = [];
  readonly #finished: Recorded[] = [];

  constructor(
    private readonly newMatch: (seed: string) => Match,
    private readonly encoding: Encoding,
    count: number,
    private readonly maxTurns: number,
  ) {
    this.rows = new Rows(encoding, 2 * count);
    this.#turnLength = 2 * sizeOf(encoding.action.shape);
  }

  advance(seeds: ReadonlyMap<number, string>, choices?: Int32Array): Forfeit[] {
    this.#playing.forEach(({ episode }, index) => {
      if (choices && episode.winner === undefined && !seeds.has(index)) this.#play(index, choices);
    });
    for (const [index, seed] of seeds) {
      const episode = this.encoding.startSelfPlay?.() ?? new MatchEpisode(this.newMatch(seed), this.encoding);
      this.#playing[index] = {
        episode,
        seed,
        choices: new Uint8Array(this.maxTurns * this.#turnLength),
        length: 0,
      };
      this.#show(index);
    }
    return [];
  }

  replay(index: number): Replay | undefined {
    const recorded = this.#finished.at(index);
    if (!recorded) return undefined;
    const again = new MatchEpisode(this.newMatch(recorded.seed), this.encoding);
    const choices = Int32Array.from(recorded.choices);
    for (let at = 0; at < recorded.length; at += this.#turnLength) again.play(choices, at);
    return again.match.toReplay(["player_0", "player_1"]);
  }

  #play(index: number, choices: Int32Array): void {
    const recorded = this.#playing[index];
    const { choices: record, length } = recorded;
    const turnLength = this.#turnLength;
    const start = index * turnLength;
    for (let at = 0; at < turnLength; at++) record[length + at] = choices[start + at];
    recorded.length += turnLength;
    recorded.episode.play(choices, start);
    if (recorded.episode.winner !== undefined) this.#finished[index] = recorded;
    this.#show(index);
  }

  #show(index: number): void {
    this.rows.write(2 * index, this.#playing[index].episode, 0);
    this.rows.write(2 * index + 1, this.#playing[index].episode, 1);
  }
}
