import { formatCount, InputError } from "@arena/support/text";
import type { Seat, SettingRule, Settings } from "../game";
import { isSeat } from "../play/rules";
import { Random } from "../random";
import type { CompiledShapes } from "./compiled-shapes";
import { Misfit } from "./copier";
import type { GameDefinition, SettingsOf } from "./definition";
import { isSameValue } from "./values";

/** A definition, once its author's types no longer matter. */
export type AnyDefinition = GameDefinition<Record<string, SettingRule>, unknown, unknown, unknown>;

/** In a game with no `maxTurns`, a match this long is taken to be endless. */
export const MOST_TURNS = 10_000;
const MOST_QUOTED = 12;

const hasFields = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A short `play` may return anything by the way, such as the card that it took. Only a changed copy of the state is a slip. */
function isAnotherState(returned: unknown, state: unknown): boolean {
  if (returned === state || !hasFields(returned) || !hasFields(state)) return false;
  const fields = Object.entries(state);
  return (
    fields.every(([name, value]) => name in returned && value !== returned) &&
    fields.some(([name, value]) => {
      const other = Reflect.get(returned, name);
      return other !== value && !isSameValue(value, other);
    })
  );
}

/** The state of a defined game's match: the author's own, and what the engine keeps beside it. */
export class DefinedMatch {
  readonly state: unknown;
  toMove: readonly Seat[];
  #turn = 0;
  readonly #random: Random;
  /** Each seat's legal actions, once they have been worked out for this turn. No bot is given these very lists. */
  readonly #legal: (readonly unknown[] | undefined)[] = [undefined, undefined];

  constructor(
    private readonly definition: AnyDefinition,
    private readonly compiled: CompiledShapes,
    settings: Settings,
    seed: number,
  ) {
    this.#random = new Random(seed);
    this.state = definition.start({ ...settings } as SettingsOf<Record<string, SettingRule>>, this.#random);
    this.toMove = this.#askWhoMoves();
  }

  fillView(seat: Seat, view: { legalActions: unknown }): void {
    const { definition, compiled } = this;
    const seen = definition.see(this.state, seat);
    try {
      compiled.copyView(seen, view);
      let legal: unknown = [];
      if (this.toMove.includes(seat)) {
        this.#legal[seat] = definition.legalActions ? definition.legalActions(seen) : compiled.offered;
        legal = compiled.copyActions(this.#legal[seat]);
      }
      view.legalActions = legal;
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      const mayBeFromWaiting =
        this.#turn > 0 && this.toMove.length === 1 && /is (undefined|NaN)/.test(error.message);
      const advice = mayBeFromWaiting ? " In play, the action of a seat that waits is undefined." : "";
      throw this.#fault(`does not keep to its shapes for seat ${seat}`, error.message + advice);
    }
  }

  checkLegal(seat: Seat, action: unknown): string | undefined {
    const { definition, compiled } = this;
    if (!definition.legalActions) return undefined;
    const legal = this.#legal[seat] ?? definition.legalActions(definition.see(this.state, seat));
    const copy = compiled.copyAction(action);
    for (const allowed of legal) if (isSameValue(copy, allowed)) return undefined;
    // If the view or its legal actions are at fault, this throws.
    this.fillView(seat, { legalActions: [] });
    const shown = (compiled.copyActions(legal) as unknown[])
      .slice(0, MOST_QUOTED)
      .map((one) => JSON.stringify(one));
    const more = legal.length > MOST_QUOTED ? ` and ${formatCount(legal.length - MOST_QUOTED)} more` : "";
    return `expected one of the legal actions, which are ${shown.join(", ")}${more}, got ${JSON.stringify(copy).slice(0, 200)}.`;
  }

  play(first: unknown, second: unknown): void {
    const { definition, compiled } = this;
    // The rules may keep an action, so they must not get the bot's own object.
    const actions = [
      first === undefined ? first : compiled.copyAction(first),
      second === undefined ? second : compiled.copyAction(second),
    ];
    const returned: unknown = definition.play(this.state, actions, this.#random);
    if (returned !== undefined && isAnotherState(returned, this.state))
      throw this.#fault(
        "returned a new state from play",
        "what play returns is not used. Change the state that it is given, as in state.next = 1.",
      );
    this.#turn++;
    this.#legal[0] = this.#legal[1] = undefined;
    this.toMove = this.#askWhoMoves();
    if (this.#turn === MOST_TURNS && this.toMove.length > 0 && definition.maxTurns === undefined)
      throw this.#fault(
        "has not ended",
        "play must change the state until toMove gives [], or the game needs maxTurns.",
      );
  }

  #askWhoMoves(): readonly Seat[] {
    const seats = this.definition.toMove(this.state);
    if (Array.isArray(seats) && seats.every(isSeat)) return seats;
    throw this.#fault(
      "names no seats",
      `toMove should give [0], [1], [0, 1] or [], but gave ${JSON.stringify(seats)}.`,
    );
  }

  #fault(what: string, why: string): InputError {
    const when = `on turn ${formatCount(this.#turn)}`;
    return new InputError(`the game ${this.definition.name} ${what} ${when}: ${why}`, "bad-game");
  }
}
