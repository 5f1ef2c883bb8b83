import { Mode, type Order, type Point, type Target, type ToonSplatView } from "@arena/toonsplat-core";
import type { MatchAtTable } from "@arena/ui/table";

/** The orders that a person is putting together for the next tick. It sends the event "change". */
export class Plan extends EventTarget {
  mode: Mode = Mode.HorizontalFirst;
  /** Whether a square joins the end of a botlet's path, and does not replace it. */
  adds = false;
  #orders: Order[] = [];
  /** Those of a tick that is waiting for the bot's answer. */
  #sent: Order[] | undefined;
  /** The botlets that the person has picked and not yet sent anywhere. */
  #picked: number[] | undefined;
  #lastSent = [0];

  constructor(private readonly hand: MatchAtTable<ToonSplatView, readonly Order[]>) {
    super();
  }

  /** Each botlet's move queue as it will be once the orders are given. */
  get queues(): Target[][] {
    const queues = this.hand.view.queues.map((queue) => queue.map((target) => ({ ...target })));
    for (const order of [...(this.#sent ?? []), ...this.#orders]) {
      if (order.type === "cancel") queues[order.botlet] = [];
      else queues[order.botlet].push(order);
    }
    return queues;
  }

  /** Who gets the next order. Unless the person has picked, it is a botlet with nothing to do, so one click sends each. */
  get selected(): number[] {
    const idle = this.queues.findIndex((queue) => queue.length === 0);
    return this.#picked ?? (idle < 0 ? this.#lastSent : [idle]);
  }

  /** Without botlets, it lets the selection move on to one with nothing to do. */
  pick(botlets?: number[]): void {
    this.#picked = botlets;
    this.#changed();
  }

  /** Picks the botlet after the selected one, among these. */
  pickNext(among: number[]): void {
    this.pick([among[(among.indexOf(this.selected[0]) + 1) % among.length]]);
  }

  /** Adds a botlet to the selection, or takes it out if it is not the last. */
  togglePick(botlet: number): void {
    const { selected } = this;
    const others = selected.filter((other) => other !== botlet);
    this.pick(others.length > 0 && others.length < selected.length ? others : [...others, botlet]);
  }

  set(choices: Partial<Pick<Plan, "mode" | "adds">>): void {
    Object.assign(this, choices);
    this.#changed();
  }

  /** Sends the selected botlets to a square. While squares are being added, they stay selected. */
  send({ x, y }: Point, adds = this.adds): void {
    const { selected, mode } = this;
    if (!adds) this.stop();
    for (const botlet of selected) this.#orders.push({ type: "move", botlet, x, y, mode });
    this.#lastSent = selected;
    this.#picked = adds ? selected : undefined;
    this.#changed();
  }

  /** Empties the selected botlets' queues. */
  stop(): void {
    const { selected } = this;
    this.#orders = this.#orders.filter(({ botlet }) => !selected.includes(botlet));
    const { queues } = this;
    for (const botlet of selected)
      if (queues[botlet].length > 0) this.#orders.push({ type: "cancel", botlet });
    this.pick(selected);
  }

  /** Plays a tick with the orders so far, unless one is still being played. */
  async playTick(): Promise<void> {
    if (this.#sent) return;
    const orders = this.#orders;
    this.#sent = orders;
    this.#orders = [];
    await this.hand.play(() => orders);
    this.#sent = undefined;
    this.#changed();
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
