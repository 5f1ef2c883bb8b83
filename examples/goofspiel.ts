// A whole third game in one file. Try: arena tournament examples/goofspiel.ts random matcher overbidder
//
// Goofspiel: both players hold the cards 1 to N. Each turn a prize card is turned up from a shuffled third suit,
// and both bid one of their cards. The higher bid takes the prize's value; on a tie nobody does.
import { type BotDefinition, type Game, InputError, type Pair, parseWholeNumber, Random } from "@arena/game";

type Settings = { cards: number };

interface State {
  /** The prizes still to come, the current one first. */
  prizes: number[];
  hands: Pair<number[]>;
  scores: Pair<number>;
}

export interface View {
  prize: number;
  myScore: number;
  theirScore: number;
  myCards: number[];
  theirCards: number[];
}

const suit = (cards: number): number[] => Array.from({ length: cards }, (_, index) => index + 1);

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
    if (first !== second) state.scores[first > second ? 0 : 1] += prize;
    state.hands = [
      state.hands[0].filter((card) => card !== first),
      state.hands[1].filter((card) => card !== second),
    ];
  },
  score: (state, seat) => state.scores[seat],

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

function bot(
  description: string,
  choose: (view: View, random: Random) => number,
): BotDefinition<View, number> & { description: string } {
  return {
    game: "goofspiel",
    description,
    createPlayer: ({ random }) => ({ play: (view) => choose(view, random) }),
  };
}

export const houseBots = {
  random: bot("Bids any card.", (view, random) => random.pick(view.myCards)),
  matcher: bot("Bids the prize's own value.", (view) => view.prize),
  overbidder: bot("Bids one more than the prize, and gives up the highest.", (view) =>
    view.myCards.includes(view.prize + 1) ? view.prize + 1 : 1,
  ),
};
