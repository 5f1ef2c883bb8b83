import { quote } from "@arena/support/text";
import { Paint, type ToonSplatSettings, toSquare } from "./board";
import type { ToonSplatView } from "./view";

/** What all positions of one size share. */
interface Tables {
  /** Each square's x. */
  columns: Uint8Array;
  /** During a step, my botlets minus theirs on each square. Otherwise all zero. */
  majority: Int8Array;
}

const tablesBySize: Tables[] = [];

function tablesOf(size: number): Tables {
  tablesBySize[size] ??= {
    columns: new Uint8Array(size * size).map((_, square) => square % size),
    majority: new Int8Array(size * size),
  };
  return tablesBySize[size];
}

/**
 * The forward model: a position that a search can copy and step without allocating. Real matches run on it too.
 *
 * Squares are indices, `y * size + x`. "Mine" is the team that starts at square 0.
 *
 * @example
 * ```ts
 * import { Position } from "@arena/toonsplat-core";
 *
 * const now = new Position({ size: 10, botlets: 1, ticks: 100 }); // in a bot: new Position(view).load(view)
 * const future = now.clone(); // allocate once, then reuse
 * future.copyFrom(now).step([9], now.theirs); // my botlet heads for square 9; theirs stays
 * console.log(future.myScore - future.theirScore);
 * ```
 */
export class Position {
  /** The board's width and height. */
  readonly size: number;
  /** The botlets in a team. */
  readonly botlets: number;
  /** The match's length. */
  readonly ticks: number;
  /** The ticks played so far. */
  tick = 0;
  /** My score. */
  myScore = 0;
  /** The other team's score. */
  theirScore = 0;
  /** Each square's `Paint`. Read it, but leave changes to the methods, which keep count of it. */
  readonly board: Int8Array;
  /** The square of each of my botlets. */
  readonly mine: Int16Array;
  /** The square of each of the other team's botlets. */
  readonly theirs: Int16Array;

  /** `board`, `mine` and `theirs` share this memory, so that one call copies them all. */
  readonly #bytes: Uint8Array;
  readonly #columns: Uint8Array;
  readonly #majority: Int8Array;
  #myPainted = 0;
  #theirPainted = 0;

  /** The position before the first tick. A view has these settings, so you can pass one, and then `load` it. */
  constructor(settings: Readonly<ToonSplatSettings>) {
    const { size, botlets, ticks } = settings;
    if (!(Number.isInteger(size) && size > 0 && Number.isInteger(botlets) && botlets > 0)) {
      throw new TypeError(
        `a Position is made from a view, or from { size, botlets, ticks }, got ${quote(settings)}`,
      );
    }
    const squares = size * size;
    this.size = size;
    this.botlets = botlets;
    this.ticks = ticks;
    this.#bytes = new Uint8Array(4 * botlets + squares);
    this.mine = new Int16Array(this.#bytes.buffer, 0, botlets);
    this.theirs = new Int16Array(this.#bytes.buffer, 2 * botlets, botlets).fill(squares - 1);
    this.board = new Int8Array(this.#bytes.buffer, 4 * botlets, squares);
    ({ columns: this.#columns, majority: this.#majority } = tablesOf(size));
  }

  /** How many squares are in my colour. */
  get myPainted(): number {
    return this.#myPainted;
  }

  /** How many squares are in the other team's colour. */
  get theirPainted(): number {
    return this.#theirPainted;
  }

  /** Becomes the position that a view with the same settings shows. */
  load(view: ToonSplatView): this {
    if (typeof view.mine?.[0]?.x !== "number") {
      throw new TypeError("load takes a view. To become a copy of another Position, use copyFrom");
    }
    if (view.size !== this.size || view.botlets !== this.botlets) throw this.#otherSettings(view);
    this.tick = view.tick;
    this.myScore = view.myScore;
    this.theirScore = view.theirScore;
    this.#myPainted = this.#theirPainted = 0;
    for (let square = 0; square < this.board.length; square++) {
      const paint = view.board[square];
      this.board[square] = paint;
      this.#myPainted += +(paint === Paint.Mine);
      this.#theirPainted += +(paint === Paint.Theirs);
    }
    for (let botlet = 0; botlet < this.botlets; botlet++) {
      this.mine[botlet] = toSquare(view.mine[botlet], this.size);
      this.theirs[botlet] = toSquare(view.theirs[botlet], this.size);
    }
    return this;
  }

  /** Becomes a copy of a position with the same settings. */
  copyFrom(other: Position): this {
    if (!(#bytes in other))
      throw new TypeError("copyFrom takes a Position. To become what a view shows, use load");
    if (other.size !== this.size || other.botlets !== this.botlets) throw this.#otherSettings(other);
    this.tick = other.tick;
    this.myScore = other.myScore;
    this.theirScore = other.theirScore;
    this.#myPainted = other.#myPainted;
    this.#theirPainted = other.#theirPainted;
    this.#bytes.set(other.#bytes);
    return this;
  }

  /** A new copy. Unlike the other methods, this allocates. */
  clone(): Position {
    return new Position(this).copyFrom(this);
  }

  /**
   * Plays one tick. Each botlet takes one step towards its target, across before up or down, so a neighbouring
   * square is reached at once and its own square means staying.
   *
   * @throws `RangeError` unless each botlet's target is the index of a square. Nothing has changed then.
   */
  step(myTargets: ArrayLike<number>, theirTargets: ArrayLike<number>): this {
    const { mine, theirs, botlets } = this;
    const majority = this.#majority;
    const columns = this.#columns;
    for (let botlet = 0; botlet < botlets; botlet++) {
      if (columns[myTargets[botlet]] === undefined) throw this.#badTarget("my", botlet, myTargets[botlet]);
      if (columns[theirTargets[botlet]] === undefined)
        throw this.#badTarget("their", botlet, theirTargets[botlet]);
    }
    // Both teams move before any square is painted, so neither gains by going first.
    for (let botlet = 0; botlet < botlets; botlet++) {
      const myNext = this.#towards(mine[botlet], myTargets[botlet]);
      const theirNext = this.#towards(theirs[botlet], theirTargets[botlet]);
      mine[botlet] = myNext;
      theirs[botlet] = theirNext;
      majority[myNext]++;
      majority[theirNext]--;
    }
    this.#paintUnder(mine);
    this.#paintUnder(theirs);
    for (let botlet = 0; botlet < botlets; botlet++) majority[mine[botlet]] = majority[theirs[botlet]] = 0;
    this.myScore += this.#myPainted;
    this.theirScore += this.#theirPainted;
    this.tick++;
    return this;
  }

  #badTarget(team: string, botlet: number, target: unknown): RangeError {
    const advice =
      typeof Object(target).x === "number"
        ? "Convert a point with toSquare(point, size). A Position's own mine and theirs are squares already"
        : `Each of the ${this.botlets} botlets needs one`;
    return new RangeError(
      `step expected a square from 0 to ${this.board.length - 1} as the target of ${team} botlet ${botlet}, got ${quote(target)}. ${advice}`,
    );
  }

  #otherSettings({ size, botlets }: Readonly<ToonSplatSettings>): RangeError {
    return new RangeError(
      `this Position has size ${this.size} and ${this.botlets} botlets, but the other has size ${size} and ${botlets}`,
    );
  }

  #towards(from: number, target: number): number {
    const across = sign(this.#columns[target] - this.#columns[from]);
    // The mask is all ones only if `across` is 0. A processor cannot guess a branch on a learner's single steps.
    return from + across + (Math.imul(sign(target - from), this.size) & ((across & 1) - 1));
  }

  #paintUnder(team: Int16Array): void {
    const { board, botlets } = this;
    const majority = this.#majority;
    let myGain = 0;
    let theirGain = 0;
    for (let botlet = 0; botlet < botlets; botlet++) {
      const square = team[botlet];
      const before = board[square];
      const paint = sign(majority[square]);
      board[square] = paint;
      myGain += +(paint === Paint.Mine) - +(before === Paint.Mine);
      theirGain += +(paint === Paint.Theirs) - +(before === Paint.Theirs);
    }
    this.#myPainted += myGain;
    this.#theirPainted += theirGain;
  }
}

/** `Math.sign` for whole numbers, without a branch for the processor to guess. */
export function sign(value: number): number {
  return (value >> 31) | (-value >>> 31);
}
