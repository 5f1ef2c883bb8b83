// For tests: a game that is written by hand against `Game`, with hand-written kits in two languages.
//
// Goofspiel: both players hold the cards 1 to N. Each turn a prize card is turned up from a shuffled third suit,
// and both bid one of their cards. The higher bid takes the prize's value; on a tie nobody does.
import { GameBot } from "@arena/bot-sdk";
import {
  type Game,
  InputError,
  type Pair,
  type Picture,
  parseWholeNumber,
  Random,
  type Seat,
  type Shape,
} from "@arena/game";

type Settings = { cards: number };

interface State {
  /** The prizes still to come, the current one first. */
  prizes: number[];
  hands: Pair<number[]>;
  scores: Pair<number>;
  /** Who took each prize so far, by its value. */
  takers: Map<number, Seat>;
}

export interface View {
  prize: number;
  myScore: number;
  theirScore: number;
  myCards: number[];
  theirCards: number[];
}

const suit = (cards: number): number[] => Array.from({ length: cards }, (_, index) => index + 1);

const SEAT_COLOURS = ["first", "second"];

function drawCard(value: number, y: number, fill: string, text = "black"): Shape[] {
  return [
    { type: "rect", x: value - 0.93, y, width: 0.86, height: 1.3, radius: 0.12, fill },
    { type: "text", x: value - 0.5, y: y + 0.65, text: String(value), size: 0.5, fill: text },
  ];
}

/** Each value has a column. The prizes lie between the two hands, in the colours of those who took them. */
function drawPosition({ prizes, hands, takers }: State, { cards }: Settings): Picture {
  const drawPrize = (value: number): Shape[] => {
    const taker = takers.get(value);
    if (taker !== undefined) return drawCard(value, 1.9, SEAT_COLOURS[taker]);
    if (value === prizes[0]) return drawCard(value, 1.9, "ink", "paper");
    return prizes.includes(value) ? drawCard(value, 1.9, "faint", "ink") : [];
  };
  const held = hands.flatMap((hand, seat) =>
    hand.flatMap((card) => drawCard(card, 3.9 * seat, SEAT_COLOURS[seat])),
  );
  return {
    width: cards,
    height: 5.2,
    shapes: [...held, ...suit(cards).flatMap(drawPrize)],
    description: prizes.length > 0 ? `Both bid for the ${prizes[0]}.` : "All the prizes are gone.",
  };
}

const goofspiel: Game<Settings, State, View, number> = {
  name: "goofspiel",
  rulesVersion: 1,
  defaultTime: { bankMs: 5000, incrementMs: 100 },
  settings: { cards: { description: "cards in a suit", default: 13, min: 2, max: 100 } },

  maxTurns: ({ cards }) => cards,
  createState: ({ cards }, seed) => ({
    prizes: new Random(seed).shuffled(suit(cards)),
    hands: [suit(cards), suit(cards)],
    scores: [0, 0],
    takers: new Map(),
  }),
  createView: ({ cards }) => ({
    prize: 0,
    myScore: 0,
    theirScore: 0,
    myCards: suit(cards),
    theirCards: suit(cards),
  }),
  fillView({ prizes, hands, scores }, seat, view) {
    view.prize = prizes[0] ?? 0;
    view.myScore = scores[seat];
    view.theirScore = scores[1 - seat];
    // Copies, since a bot may do anything to its view.
    view.myCards = [...hands[seat]];
    view.theirCards = [...hands[1 - seat]];
  },
  checkAction: (bid) =>
    Number.isInteger(bid) ? undefined : `expected the number of a card, got ${String(bid)}.`,
  checkLegal: ({ hands }, seat, bid) =>
    hands[seat].includes(bid)
      ? undefined
      : `expected one of the cards ${hands[seat].join(", ")}, got ${bid}.`,
  resolve(state, first, second) {
    const prize = state.prizes.shift() ?? 0;
    if (first !== second) {
      const taker = first > second ? 0 : 1;
      state.scores[taker] += prize;
      state.takers.set(prize, taker);
    }
    state.hands = [
      state.hands[0].filter((card) => card !== first),
      state.hands[1].filter((card) => card !== second),
    ];
  },
  score: (state, seat) => state.scores[seat],
  drawPosition,

  // turn PRIZE MY_SCORE THEIR_SCORE MY_CARDS... THEIR_CARDS...
  formatSettings: ({ cards }) => String(cards),
  formatView: (view) =>
    [view.prize, view.myScore, view.theirScore, ...view.myCards, ...view.theirCards].join(" "),
  parseView(fields, view) {
    const [prize, myScore, theirScore, ...cards] = fields.map(Number);
    const half = cards.length / 2;
    Object.assign(view, {
      prize,
      myScore,
      theirScore,
      myCards: cards.slice(0, half),
      theirCards: cards.slice(half),
    });
  },
  formatAction: (bid) => String(bid),
  parseAction(fields) {
    const bid = fields.length === 1 ? parseWholeNumber(fields[0]) : undefined;
    if (bid === undefined) throw new InputError(`expected the number of a card, got "${fields.join(" ")}".`);
    return bid;
  },
};

export default goofspiel;

/** The starters and the Python kit, for `arena new`. */
export const kits = "./kits";

/** What a bot extends. It imports this from "./goofspiel". */
export abstract class GoofspielBot extends GameBot<View, number> {
  static readonly game = "goofspiel";

  /** Writes under a prize in the viewer, for this turn. */
  note(prize: number, text: string): void {
    this.drawLabel({ x: prize - 1, y: 3 }, text);
  }
}

export const houseBots = {
  random: class extends GoofspielBot {
    static readonly description = "Bids any card.";
    play = (view: View) => this.random.pick(view.myCards);
  },
  matcher: class extends GoofspielBot {
    static readonly description = "Bids the prize's own value.";
    play = (view: View) => view.prize;
  },
  overbidder: class extends GoofspielBot {
    static readonly description = "Bids one more than the prize, and gives up the highest.";
    play = (view: View) => (view.myCards.includes(view.prize + 1) ? view.prize + 1 : 1);
  },
};
