import { type Game, type Pair, type Replay, resolveSettings, type Seat, stepReplay } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import {
  type Order,
  Paint,
  type Position,
  type Target,
  type ToonSplatSettings,
  type ToonSplatView,
  toonsplatRules,
  toPoint,
} from "@arena/toonsplat-core";
import type { State } from "@arena/toonsplat-core/internal";

/**
 * One team's move queues on every tick of a match, after that tick's orders, in the team's own frame.
 *
 * A queue only grows at its back and shrinks at its front. So each botlet has one list of all the targets that
 * it ever had, and its queue on a tick is a range of that list. Copying the queues on every tick could take
 * gigabytes.
 */
class QueueHistory {
  /** By botlet. A target is packed as `square * 4 + mode`. */
  readonly #targets: number[][];
  /** By botlet, how many targets the team had accepted when it was last looked at. */
  readonly #seen: Int32Array;
  /** The start and the end of each botlet's range, by tick. */
  readonly #ranges: Int32Array;

  constructor(private readonly settings: ToonSplatSettings) {
    this.#targets = Array.from({ length: settings.botlets }, () => []);
    this.#seen = new Int32Array(settings.botlets);
    this.#ranges = new Int32Array(2 * settings.botlets * (settings.ticks + 1));
  }

  /** Notes a team's queues as those of `tick`. */
  record(tick: number, team: State["teams"][0]): void {
    for (const [botlet, targets] of this.#targets.entries()) {
      const length = team.queueLength(botlet);
      const fresh = Math.min(length, team.accepted(botlet) - this.#seen[botlet]);
      this.#seen[botlet] = team.accepted(botlet);
      for (let index = length - fresh; index < length; index++) {
        targets.push(team.targetSquare(botlet, index) * 4 + team.targetMode(botlet, index));
      }
      const slot = this.#slot(tick, botlet);
      this.#ranges[slot] = targets.length - length;
      this.#ranges[slot + 1] = targets.length;
    }
  }

  /** How many targets a botlet had. */
  length(tick: number, botlet: number): number {
    const slot = this.#slot(tick, botlet);
    return this.#ranges[slot + 1] - this.#ranges[slot];
  }

  /** The first `limit` of them. */
  targets(tick: number, botlet: number, limit: number): Target[] {
    const front = this.#ranges[this.#slot(tick, botlet)];
    return this.#targets[botlet]
      .slice(front, front + Math.min(limit, this.length(tick, botlet)))
      .map((packed) => ({
        ...toPoint(packed >> 2, this.settings.size),
        mode: (packed & 3) as Target["mode"],
      }));
  }

  #slot(tick: number, botlet: number): number {
    return 2 * (tick * this.settings.botlets + botlet);
  }
}

/**
 * Plays a replay's orders. Unlike a view, this copies no queue on any tick.
 *
 * @param visit - Sees the position before each tick, and at the end, as the first seat does. It is one object that
 * changes, so clone what you keep.
 * @returns Both teams' move queues.
 * @throws `InputError` at the first order that the rules refuse.
 */
function traceReplay(replay: Replay, visit: (position: Position) => void): Pair<QueueHistory> {
  const rules = toonsplatRules as Game<ToonSplatSettings, State, ToonSplatView, readonly Order[]>;
  const settings = resolveSettings(rules, replay.settings);
  const queues = bySeat(() => new QueueHistory(settings));
  const record = ({ position, teams }: State): void => {
    for (const seat of SEATS) queues[seat].record(position.tick, teams[seat]);
  };
  const recording: typeof rules = {
    ...rules,
    // The queues are noted between the orders and the steps.
    resolve(state, ...orders) {
      for (const seat of SEATS) state.teams[seat].obey(orders[seat]);
      record(state);
      rules.resolve(state, [], []);
    },
  };
  record(stepReplay(recording, replay, ({ position }) => visit(position)));
  return queues;
}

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
