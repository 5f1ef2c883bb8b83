import { type Game, Match, type Pair, type SavedMatch, type Seat } from "@arena/game";
import { deriveNumber, splitFields } from "@arena/game/internal";
import type { Paint, ToonSplatSettings } from "./board";
import { checkOrders, formatOrders, type Order, readOrders } from "./orders";
import { Position } from "./position";
import { Team } from "./team";
import { formatView, parseView, type ToonSplatView, View } from "./view";

/** A ToonSplat match that you drive one tick at a time. Each seat gives orders in its own frame. */
export type ToonSplatMatch = Match<ToonSplatSettings, ToonSplatView, readonly Order[]>;

export interface State {
  /** As the first seat sees it. */
  readonly position: Position;
  readonly teams: Pair<Team>;
  readonly steps: Pair<Int16Array>;
}

/** Converts a square between the first seat's frame and `seat`'s, either way: half a turn reverses the order. */
function reframe(lastSquare: number, seat: Seat, square: number): number {
  return seat === 0 ? square : lastSquare - square;
}

function botletsOf(position: Position, seat: number): Int16Array {
  return seat === 0 ? position.mine : position.theirs;
}

function scoreOf(position: Position, seat: number): number {
  return seat === 0 ? position.myScore : position.theirScore;
}

function place(spot: { x: number; y: number }, square: number, size: number): void {
  const y = (square / size) | 0;
  spot.x = square - y * size;
  spot.y = y;
}

/** Has a team obey its orders, and gives the square that each of its botlets steps to, in `steps`. */
export function planSteps(
  { position, teams, steps }: State,
  seat: Seat,
  orders: readonly Order[],
): Int16Array {
  const team = teams[seat];
  const next = steps[seat];
  const squares = botletsOf(position, seat);
  const last = position.board.length - 1;
  team.obey(orders);
  for (let botlet = 0; botlet < squares.length; botlet++)
    next[botlet] = reframe(last, seat, team.advance(botlet, reframe(last, seat, squares[botlet])));
  return next;
}

const rules: Game<ToonSplatSettings, State, View, readonly Order[]> = {
  name: "toonsplat",
  rulesVersion: 1,
  turnName: "tick",
  defaultTime: { bankMs: 5000, incrementMs: 100 },
  settings: {
    size: { description: "the board's width and height", default: 10, min: 2, max: 64 },
    botlets: { description: "botlets in a team", default: 8, min: 1, max: 64 },
    ticks: { description: "ticks in a match", default: 100, min: 1, max: 10_000 },
  },

  maxTurns: (settings) => settings.ticks,

  createState: (settings, seed) => ({
    position: new Position(settings),
    teams: [new Team(settings, deriveNumber(seed, 0)), new Team(settings, deriveNumber(seed, 1))],
    steps: [new Int16Array(settings.botlets), new Int16Array(settings.botlets)],
  }),

  createView: (settings) => new View(settings),

  fillView({ position, teams }, seat, view) {
    const { board, size, botlets } = position;
    const team = teams[seat];
    view.begin(position.tick, scoreOf(position, seat), scoreOf(position, 1 - seat));
    const shown = view.board;
    const last = size * size - 1;
    if (seat === 0) for (let square = 0; square <= last; square++) shown[square] = board[square] as Paint;
    else for (let square = 0; square <= last; square++) shown[last - square] = (0 - board[square]) as Paint;
    const mine = botletsOf(position, seat);
    const theirs = botletsOf(position, 1 - seat);
    for (let botlet = 0; botlet < botlets; botlet++) {
      place(view.mine[botlet], reframe(last, seat, mine[botlet]), size);
      place(view.theirs[botlet], reframe(last, seat, theirs[botlet]), size);
      const queue = view.beginQueue(botlet, team.queueLength(botlet));
      for (let index = 0; index < queue.length; index++) {
        place(queue[index], team.targetSquare(botlet, index), size);
        queue[index].mode = team.targetMode(botlet, index);
      }
    }
  },

  checkAction: checkOrders,

  open: (state, seat, orders) => state.teams[seat].obey(orders),

  resolve(state, first, second) {
    state.position.step(planSteps(state, 0, first), planSteps(state, 1, second));
  },

  score: (state, seat) => scoreOf(state.position, seat),

  formatSettings: ({ size, botlets, ticks }) => `${size} ${botlets} ${ticks}`,
  formatView,
  parseView,
  formatAction: formatOrders,
  parseAction: readOrders,
};

/** The rules of ToonSplat, for any function that takes a game. */
export const toonsplatRules: Game<ToonSplatSettings, unknown, ToonSplatView, readonly Order[]> = rules;

/**
 * Starts a match.
 *
 * @param seed - Decides the random paths of mode 2.
 *
 * @example
 * ```ts
 * import { createMatch, parseOrders } from "@arena/toonsplat-core";
 *
 * const match = createMatch({ ticks: 100 });
 * match.play(parseOrders("move 0 9 0 0"), []);
 * console.log(match.view(0).mine[0]); // { x: 1, y: 0 }
 * ```
 */
export function createMatch(settings?: Partial<ToonSplatSettings>, seed?: string | number): ToonSplatMatch {
  return new Match(toonsplatRules, settings, seed);
}

/** Brings back a match from `JSON.stringify(match)` or `match.toJSON()`. */
export function restoreMatch(saved: SavedMatch | string): ToonSplatMatch {
  return Match.restore(toonsplatRules, saved);
}

/** Reads orders as the protocol writes them: "cancel 0 move 0 1 2 1", or "pass". The match checks their numbers. */
export function parseOrders(text: string): Order[] {
  return readOrders(splitFields(text.toLowerCase()));
}
