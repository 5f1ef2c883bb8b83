import { type Pair, type Replay, resolveSettings, type Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { Paint, type Position, type ToonSplatSettings, toonsplatRules } from "@arena/toonsplat-core";
import { type QueueHistory, traceReplay } from "./trace";

/** A whole board is kept for one tick in this many, so a seek plays fewer ticks than this. */
const CHECKPOINT_EVERY = 32;

/** For each seat and square, on how many ticks so far the square was in that colour. */
export type Held = Pair<Uint16Array>;

function countHeld(held: Held, board: Int8Array): void {
  const [first, second] = held;
  for (let square = 0; square < board.length; square++) {
    first[square] += +(board[square] === Paint.Mine);
    second[square] += +(board[square] === Paint.Theirs);
  }
}

/**
 * A sound ToonSplat replay, arranged so that any tick is found at once. Squares are in the first seat's frame. At the
 * largest settings it takes about 25 MB, besides the bots' orders.
 */
export class History {
  readonly settings: ToonSplatSettings;
  /** These three hold a number for the start of each tick, and for the end. */
  readonly scores: Pair<Int32Array>;
  readonly painted: Pair<Int32Array>;
  /** How many squares hold botlets of both teams. */
  readonly clashes: Uint8Array;
  readonly queues: Pair<QueueHistory>;
  readonly #squares: Pair<Int16Array>;
  readonly #checkpoints: { position: Position; held: Held }[] = [];
  readonly #held: Held;

  constructor(readonly replay: Replay) {
    this.settings = resolveSettings(toonsplatRules, replay.settings);
    const { size, botlets, ticks } = this.settings;
    this.scores = bySeat(() => new Int32Array(ticks + 1));
    this.painted = bySeat(() => new Int32Array(ticks + 1));
    this.clashes = new Uint8Array(ticks + 1);
    this.#squares = bySeat(() => new Int16Array((ticks + 1) * botlets));
    this.#held = bySeat(() => new Uint16Array(size * size));
    this.queues = traceReplay(replay, (position) => this.#record(position));
  }

  squares(tick: number, seat: Seat): Int16Array {
    const { botlets } = this.settings;
    return this.#squares[seat].subarray(tick * botlets, (tick + 1) * botlets);
  }

  /** The board at the start of a tick. */
  board(tick: number): Int8Array {
    return this.#replayTo(tick).board;
  }

  held(tick: number): Held {
    const { held } = this.#checkpoints[Math.floor(tick / CHECKPOINT_EVERY)];
    const counts = bySeat((seat) => held[seat].slice());
    this.#replayTo(tick, (board) => countHeld(counts, board));
    return counts;
  }

  #replayTo(tick: number, visit?: (board: Int8Array) => void): Position {
    const position = this.#checkpoints[Math.floor(tick / CHECKPOINT_EVERY)].position.clone();
    while (position.tick < tick) {
      position.step(this.squares(position.tick + 1, 0), this.squares(position.tick + 1, 1));
      visit?.(position.board);
    }
    return position;
  }

  #record(position: Position): void {
    const { tick, mine, theirs, board, botlets } = position;
    this.#squares[0].set(mine, tick * botlets);
    this.#squares[1].set(theirs, tick * botlets);
    [this.scores[0][tick], this.scores[1][tick]] = [position.myScore, position.theirScore];
    [this.painted[0][tick], this.painted[1][tick]] = [position.myPainted, position.theirPainted];
    this.clashes[tick] = new Set(mine.filter((square) => theirs.includes(square))).size;
    countHeld(this.#held, board);
    if (tick % CHECKPOINT_EVERY === 0) {
      this.#checkpoints.push({
        position: position.clone(),
        held: bySeat((seat) => this.#held[seat].slice()),
      });
    }
  }
}
