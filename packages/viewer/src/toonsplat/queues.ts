import type { Order, Target, ToonSplatSettings } from "@arena/toonsplat-core";

/**
 * One team's move queues on every tick, in the team's own frame.
 *
 * A queue only grows at its back and shrinks at its front. So each botlet has one list of all the targets that
 * it was ever given, and its queue on a tick is a range of that list. Copying the queues on every tick could
 * take gigabytes.
 */
export class Queues {
  /** By botlet. A target is packed as `square * 4 + mode`. */
  readonly #targets: number[][];
  readonly #fronts: Int32Array;
  /** The start and the end of each botlet's range, by tick. */
  readonly #ranges: Int32Array;

  constructor(private readonly settings: ToonSplatSettings) {
    this.#targets = Array.from({ length: settings.botlets }, () => []);
    this.#fronts = new Int32Array(settings.botlets);
    this.#ranges = new Int32Array(2 * settings.botlets * (settings.ticks + 1));
  }

  obey(orders: readonly Order[]): void {
    const { size, ticks } = this.settings;
    for (const order of orders) {
      const targets = this.#targets[order.botlet];
      if (order.type === "cancel") this.#fronts[order.botlet] = targets.length;
      else if (targets.length - this.#fronts[order.botlet] < ticks) {
        targets.push((order.y * size + order.x) * 4 + order.mode);
      }
    }
  }

  arrive(botlet: number, square: number): void {
    const target = this.#targets[botlet][this.#fronts[botlet]];
    if (target !== undefined && target >> 2 === square) this.#fronts[botlet]++;
  }

  /** Notes the queues as they are now as those of `tick`. */
  remember(tick: number): void {
    for (let botlet = 0; botlet < this.settings.botlets; botlet++) {
      const slot = this.#slot(tick, botlet);
      this.#ranges[slot] = this.#fronts[botlet];
      this.#ranges[slot + 1] = this.#targets[botlet].length;
    }
  }

  length(tick: number, botlet: number): number {
    const slot = this.#slot(tick, botlet);
    return this.#ranges[slot + 1] - this.#ranges[slot];
  }

  /** The first `limit` targets, after that tick's orders. */
  targets(tick: number, botlet: number, limit: number): Target[] {
    const { size } = this.settings;
    const front = this.#ranges[this.#slot(tick, botlet)];
    return this.#targets[botlet]
      .slice(front, front + Math.min(limit, this.length(tick, botlet)))
      .map((packed) => ({
        x: (packed >> 2) % size,
        y: Math.floor((packed >> 2) / size),
        mode: (packed & 3) as Target["mode"],
      }));
  }

  #slot(tick: number, botlet: number): number {
    return 2 * (tick * this.settings.botlets + botlet);
  }
}
