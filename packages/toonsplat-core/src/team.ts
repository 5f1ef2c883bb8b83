import { Random } from "@arena/game";
import { Mode, type ToonSplatSettings } from "./board";
import type { Order } from "./orders";
import { sign } from "./position";

/** One team's move queues and its stream of chance. Everything here is in the team's own frame. */
export class Team {
  readonly #size: number;
  readonly #botlets: number;
  readonly #capacity: number;
  readonly #random: Random;
  /** For each botlet, a ring of targets, each `square * 4 + mode`. Interleaving keeps the heads close in memory. */
  readonly #targets: Int16Array;
  readonly #heads: Int32Array;
  readonly #lengths: Int32Array;
  readonly #accepted: Int32Array;

  constructor({ size, botlets, ticks }: ToonSplatSettings, seed: number) {
    this.#size = size;
    this.#botlets = botlets;
    this.#capacity = ticks;
    this.#random = new Random(seed);
    this.#targets = new Int16Array(botlets * ticks);
    this.#heads = new Int32Array(botlets);
    this.#lengths = new Int32Array(botlets);
    this.#accepted = new Int32Array(botlets);
  }

  /** How many targets have ever joined a botlet's queue. */
  accepted(botlet: number): number {
    return this.#accepted[botlet];
  }

  queueLength(botlet: number): number {
    return this.#lengths[botlet];
  }

  targetSquare(botlet: number, index: number): number {
    return this.#targets[this.#slot(botlet, index)] >> 2;
  }

  targetMode(botlet: number, index: number): Mode {
    return (this.#targets[this.#slot(botlet, index)] & 3) as Mode;
  }

  obey(orders: readonly Order[]): void {
    for (let index = 0; index < orders.length; index++) {
      const order = orders[index];
      const { botlet } = order;
      if (order.type === "cancel") this.#lengths[botlet] = 0;
      else if (this.#lengths[botlet] < this.#capacity) {
        this.#accepted[botlet]++;
        this.#targets[this.#slot(botlet, this.#lengths[botlet]++)] =
          (order.y * this.#size + order.x) * 4 + order.mode;
      }
    }
  }

  /** Where a botlet on `square` steps this tick. If that is its first target, the target is removed. */
  advance(botlet: number, square: number): number {
    if (this.#lengths[botlet] === 0) return square;
    const size = this.#size;
    const target = this.targetSquare(botlet, 0);
    const dy = ((target / size) | 0) - ((square / size) | 0);
    const dx = target - square - dy * size;
    const across = this.#goesAcross(Math.abs(dx), Math.abs(dy), this.targetMode(botlet, 0));
    const next = square + (across ? sign(dx) : sign(dy) * size);
    if (next === target) {
      this.#heads[botlet] = (this.#heads[botlet] + 1) % this.#capacity;
      this.#lengths[botlet]--;
    }
    return next;
  }

  #goesAcross(columns: number, rows: number, mode: Mode): boolean {
    if (columns === 0 || rows === 0) return rows === 0;
    // In proportion to the distance left, which makes every shortest path equally likely.
    return mode === Mode.Random ? this.#random.int(columns + rows) < columns : mode === Mode.HorizontalFirst;
  }

  #slot(botlet: number, index: number): number {
    const place = this.#heads[botlet] + index;
    return (place < this.#capacity ? place : place - this.#capacity) * this.#botlets + botlet;
  }
}
