import { type Mode, Paint, type Point, type ToonSplatSettings } from "./board";

/** A square that a botlet will walk to. */
export interface Target extends Point {
  /** How it will walk there. */
  readonly mode: Mode;
}

/**
 * What a team knows before a tick, in its own frame, where it starts at (0, 0).
 *
 * The view and everything in it is reused on the next tick. Copy what you want to keep: `{ ...view.mine[0] }`.
 */
export interface ToonSplatView {
  /** The board's width and height. */
  readonly size: number;
  /** The botlets in a team. */
  readonly botlets: number;
  /** How many ticks the match has. */
  readonly ticks: number;
  /** The number of this tick, from 0. */
  readonly tick: number;
  /** My score so far. */
  readonly myScore: number;
  /** The other team's score so far. */
  readonly theirScore: number;
  /** Every square's paint, row by row: square `y * size + x`. */
  readonly board: ArrayLike<Paint> & Iterable<Paint>;
  /** Where each of my botlets stands. */
  readonly mine: readonly Point[];
  /** Where each of the other team's botlets stands. */
  readonly theirs: readonly Point[];
  /** The move queue of each of my botlets, first target first. */
  readonly queues: readonly (readonly Target[])[];
  /** The paint on a square. Off the board it is `Paint.None`. */
  paintAt(x: number, y: number): Paint;
}

interface Spot {
  x: number;
  y: number;
}

/** A list that is rebuilt from objects of its own, so that it recovers from being sorted, cut or overwritten. */
class ReusedList<T> {
  readonly items: T[] = [];
  readonly #pool: T[] = [];

  constructor(private readonly create: () => T) {}

  resize(length: number): T[] {
    const { items } = this;
    const pool = this.#pool;
    while (pool.length < length) pool.push(this.create());
    // Storing an object costs more than comparing it, and setting `length` far more than `pop`.
    for (let index = 0; index < length; index++)
      if (index >= items.length || items[index] !== pool[index]) items[index] = pool[index];
    if (items.length === length + 1) items.pop();
    else if (items.length !== length) items.length = length;
    return items;
  }
}

export class View implements ToonSplatView {
  size = 0;
  botlets = 0;
  ticks = 0;
  tick = 0;
  myScore = 0;
  theirScore = 0;
  board: Paint[];
  mine: Spot[] = [];
  theirs: Spot[] = [];
  queues: (Spot & { mode: Mode })[][] = [];
  readonly #settings: ToonSplatSettings;
  readonly #board: Paint[];
  readonly #mine = new ReusedList(() => ({ x: 0, y: 0 }));
  readonly #theirs = new ReusedList(() => ({ x: 0, y: 0 }));
  readonly #queues = new ReusedList<View["queues"][number]>(() => []);
  readonly #targets: ReusedList<Spot & { mode: Mode }>[];

  constructor(settings: ToonSplatSettings) {
    const { size, botlets } = settings;
    this.#settings = { ...settings };
    this.board = this.#board = new Int8Array(size * size) as unknown as Paint[];
    this.#targets = Array.from(
      { length: botlets },
      () => new ReusedList(() => ({ x: 0, y: 0, mode: 0 as Mode })),
    );
    this.begin(0, 0, 0);
    for (const spot of this.theirs) spot.x = spot.y = size - 1;
  }

  paintAt(x: number, y: number): Paint {
    return x >= 0 && x < this.size ? (this.board[y * this.size + x] ?? Paint.None) : Paint.None;
  }

  /** Starts a tick: undoes whatever the bot did to the lists, for the caller to fill. */
  begin(tick: number, myScore: number, theirScore: number): void {
    const { size, botlets, ticks } = this.#settings;
    this.size = size;
    this.botlets = botlets;
    this.ticks = ticks;
    this.tick = tick;
    this.myScore = myScore;
    this.theirScore = theirScore;
    this.board = this.#board;
    this.mine = this.#mine.resize(botlets);
    this.theirs = this.#theirs.resize(botlets);
    this.queues = this.#queues.resize(botlets);
  }

  /** Gives a botlet a queue of this length, for the caller to fill. */
  beginQueue(botlet: number, length: number): View["queues"][number] {
    this.queues[botlet] = this.#targets[botlet].resize(length);
    return this.queues[botlet];
  }
}

/** The letters for `Paint.Theirs`, `Paint.None` and `Paint.Mine`. */
const LETTERS = "T.M";

export function formatView(view: ToonSplatView): string {
  let text = `${view.tick} ${view.myScore} ${view.theirScore} `;
  for (const paint of view.board) text += LETTERS[paint - Paint.Theirs];
  for (const { x, y } of view.mine) text += ` ${x} ${y}`;
  for (const { x, y } of view.theirs) text += ` ${x} ${y}`;
  for (const queue of view.queues) {
    text += ` ${queue.length}`;
    for (const { x, y, mode } of queue) text += ` ${x} ${y} ${mode}`;
  }
  return text;
}

/** By the code of a square's letter. */
const PAINTS = new Int8Array(128);
for (const [index, letter] of [...LETTERS].entries()) PAINTS[letter.charCodeAt(0)] = index + Paint.Theirs;
/** Indexed by a word, it gives any coordinate or mode. */
const NUMBERS = Array.from({ length: 64 }, (_, number) => number) as unknown as Record<string, number>;

/**
 * This is most of a light bot's time where JavaScript is interpreted, as in WebAssembly's sandbox. There a call, even
 * of `Number`, costs twice as much as looking in a table.
 */
export function parseView(fields: readonly string[], view: View): void {
  view.begin(Number(fields[0]), Number(fields[1]), Number(fields[2]));
  const { board, botlets, mine, theirs } = view;
  const [letters, paints, numbers] = [fields[3], PAINTS, NUMBERS];
  for (let square = letters.length; square--; ) board[square] = paints[letters.charCodeAt(square)] as Paint;
  let next = 4;
  for (let index = 0; index < 2 * botlets; index++) {
    const spot = index < botlets ? mine[index] : theirs[index - botlets];
    spot.x = numbers[fields[next++]];
    spot.y = numbers[fields[next++]];
  }
  for (let botlet = 0; botlet < botlets; botlet++) {
    const length = Number(fields[next++]);
    const queue = view.beginQueue(botlet, length);
    for (let index = 0; index < length; index++) {
      const target = queue[index];
      target.x = numbers[fields[next++]];
      target.y = numbers[fields[next++]];
      target.mode = numbers[fields[next++]] as Mode;
    }
  }
}
