import { InputError, parseWholeNumber } from "@arena/game";
import { quote } from "@arena/support/text";
import type { Mode, ToonSplatSettings } from "./board";

/** Appends a target to a botlet's move queue. */
export interface MoveOrder {
  /** Tells the kinds of order apart. */
  readonly type: "move";
  /** The botlet's number, from 0. */
  readonly botlet: number;
  /** The target's column, in the team's own frame. */
  readonly x: number;
  /** The target's row, in the team's own frame. */
  readonly y: number;
  /** How to walk there. */
  readonly mode: Mode;
}

/** Empties a botlet's move queue. */
export interface CancelOrder {
  /** Tells the kinds of order apart. */
  readonly type: "cancel";
  /** The botlet's number, from 0. */
  readonly botlet: number;
}

/** One order. A team's action in a tick is a list of them, applied in order. */
export type Order = MoveOrder | CancelOrder;

function checkField(order: Order, field: string, value: unknown, count: number): string | undefined {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < count) return undefined;
  return `in a ${order.type} order, expected ${field} to be a whole number from 0 to ${count - 1}, got ${quote(value)}.`;
}

function checkOrder(order: Order | undefined, { botlets, size }: ToonSplatSettings): string | undefined {
  if (order?.type === "cancel") return checkField(order, "botlet", order.botlet, botlets);
  if (order?.type !== "move") return `expected a move or cancel order, got ${quote(order)}.`;
  return (
    checkField(order, "botlet", order.botlet, botlets) ??
    checkField(order, "x", order.x, size) ??
    checkField(order, "y", order.y, size) ??
    checkField(order, "mode", order.mode, 3)
  );
}

/** Says why a value is not a list of orders, or returns nothing. */
export function checkOrders(orders: unknown, settings: ToonSplatSettings): string | undefined {
  if (!Array.isArray(orders)) return `expected a list of orders, got ${quote(orders)}.`;
  // By index, here and wherever a bot's list is read: an iterator over another context's array is not optimised.
  for (let index = 0; index < orders.length; index++) {
    const problem = checkOrder(orders[index], settings);
    if (problem) return problem;
  }
  return undefined;
}

export function formatOrders(orders: readonly Order[]): string {
  if (orders.length === 0) return "pass";
  const format = (order: Order): string =>
    order.type === "move"
      ? `move ${order.botlet} ${order.x} ${order.y} ${order.mode}`
      : `cancel ${order.botlet}`;
  return orders.map(format).join(" ");
}

/** Reads orders from lower-case words. {@link checkOrders} checks their numbers. */
export function readOrders(fields: readonly string[]): Order[] {
  const orders: Order[] = [];
  let next = 0;
  const number = (form: string): number => {
    const value = parseWholeNumber(fields[next++]);
    if (value !== undefined) return value;
    const got = next > fields.length ? "the end of the line" : quote(fields[next - 1]);
    throw new InputError(`expected a whole number in "${form}", got ${got}.`);
  };
  while (next < fields.length) {
    const word = fields[next++];
    if (word === "move") {
      const form = "move BOTLET X Y MODE";
      orders.push({
        type: "move",
        botlet: number(form),
        x: number(form),
        y: number(form),
        mode: number(form) as Mode,
      });
    } else if (word === "cancel") orders.push({ type: "cancel", botlet: number("cancel BOTLET") });
    else if (word !== "pass") {
      throw new InputError(
        `expected "pass", "move" or "cancel", got ${quote(fields.slice(next - 1).join(" "))}.`,
      );
    }
  }
  return orders;
}
