import type { Mode, Order } from "@arena/toonsplat-core";

const END_OF_TICK = -1;
/** It stands in the place of a move's mode. */
const CANCEL = 3;

/** From the top: 6 bits each for the botlet, x and y, and 2 for the mode. */
function pack(order: Order): number {
  const botlet = order.botlet << 14;
  return order.type === "cancel" ? botlet | CANCEL : botlet | (order.x << 8) | (order.y << 2) | order.mode;
}

function unpack(packed: number): Order {
  const botlet = packed >> 14;
  if ((packed & 3) === CANCEL) return { type: "cancel", botlet };
  return { type: "move", botlet, x: (packed >> 8) & 63, y: (packed >> 2) & 63, mode: (packed & 3) as Mode };
}

/** A team's legal orders, as small numbers, which leave the garbage collector nothing to follow. */
export class OrderLog {
  readonly #entries: number[] = [];

  /** Adds one tick's orders. */
  add(orders: readonly Order[]): void {
    for (let index = 0; index < orders.length; index++) this.#entries.push(pack(orders[index]));
    this.#entries.push(END_OF_TICK);
  }

  ticks(): Order[][] {
    const ticks: Order[][] = [[]];
    for (const entry of this.#entries) {
      if (entry === END_OF_TICK) ticks.push([]);
      else ticks[ticks.length - 1].push(unpack(entry));
    }
    return ticks.slice(0, -1);
  }
}
