import type { Match, Replay } from "@arena/game";
import { type Encoding, type Episode, sizeOf } from "@arena/games";
import type { Batch, Forfeit } from "./batch";
import { MatchEpisode } from "./match-episode";
import { Rows } from "./rows";

/** An episode of an encoding's own, which has no match. With these, it can be played again for its replay. */
interface Recorded {
  episode: Episode;
  seed: string;
  /** Each turn's choices, end to end. */
  choices: Uint8Array;
  length: number;
}

type Played = Recorded | { episode: MatchEpisode };

/** The learner has both seats. Those of the match at an index are the rows `2 * index` and the next. */
export class SelfPlayBatch implements Batch {
  readonly rows: Rows;
  readonly #turnLength: number;
  readonly #playing: Played[] = [];
  readonly #finished: Played[] = [];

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
    const forfeits: Forfeit[] = [];
    this.#playing.forEach((played, index) => {
      if (!choices || played.episode.winner !== undefined || seeds.has(index)) return;
      this.#play(index, choices);
      if (played.episode.winner === undefined) return;
      this.#finished[index] = played;
      const faults = "choices" in played ? [] : (played.episode.match.result?.faults ?? []);
      for (const [seat, fault] of faults.entries())
        if (fault) forfeits.push({ row: 2 * index + seat, isOwn: true, message: fault.message });
    });
    for (const [index, seed] of seeds) {
      const episode = this.encoding.startSelfPlay?.();
      this.#playing[index] = episode
        ? { episode, seed, choices: new Uint8Array(this.maxTurns * this.#turnLength), length: 0 }
        : { episode: new MatchEpisode(this.newMatch(seed), this.encoding) };
      this.#show(index);
    }
    return forfeits;
  }

  replay(index: number): Replay | undefined {
    const played = this.#finished.at(index);
    if (!played) return undefined;
    const { match } = "choices" in played ? this.#playAgain(played) : played.episode;
    return match.toReplay(["player_0", "player_1"]);
  }

  #playAgain(recorded: Recorded): MatchEpisode {
    const again = new MatchEpisode(this.newMatch(recorded.seed), this.encoding);
    const choices = Int32Array.from(recorded.choices);
    for (let at = 0; at < recorded.length; at += this.#turnLength) again.play(choices, at);
    return again;
  }

  #play(index: number, choices: Int32Array): void {
    const played = this.#playing[index];
    const turnLength = this.#turnLength;
    const start = index * turnLength;
    if ("choices" in played) {
      const { choices: record, length } = played;
      for (let at = 0; at < turnLength; at++) record[length + at] = choices[start + at];
      played.length += turnLength;
    }
    played.episode.play(choices, start);
    this.#show(index);
  }

  #show(index: number): void {
    this.rows.write(2 * index, this.#playing[index].episode, 0);
    this.rows.write(2 * index + 1, this.#playing[index].episode, 1);
  }
}
