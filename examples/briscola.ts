// Briscola, the Italian game of tricks, in which neither player sees the other's hand.
// Try: arena match examples/briscola.ts thrifty counter --view
import {
  defineGame,
  type HouseBots,
  type Picture,
  type Random,
  type Shape,
  type ViewOf,
  z,
} from "@arena/game/define";

const Suit = z.enum(["spades", "hearts", "diamonds", "clubs"]).meta({ title: "Suit" });
/** From the weakest up. */
const Rank = z
  .enum(["two", "four", "five", "six", "seven", "jack", "queen", "king", "three", "ace"])
  .meta({ title: "Rank" });
const Card = z.object({ rank: Rank, suit: Suit }).meta({ title: "Card" });
type Card = z.infer<typeof Card>;

const POINTS = { two: 0, four: 0, five: 0, six: 0, seven: 0, jack: 2, queen: 3, king: 4, three: 10, ace: 11 };
const PACK: Card[] = Suit.options.flatMap((suit) => Rank.options.map((rank) => ({ rank, suit })));

const isSame = (one: Card, other: Card): boolean => one.rank === other.rank && one.suit === other.suit;
const strength = (card: Card): number => Rank.options.indexOf(card.rank);
const beats = (reply: Card, led: Card, trump: Card): boolean =>
  reply.suit === led.suit ? strength(reply) > strength(led) : reply.suit === trump.suit;

interface Table {
  hands: Card[][];
  /** The cards to be drawn, the next one last. The trump card lies at the bottom. */
  stock: Card[];
  trump: Card;
  led: Card | null;
  /** The cards of the finished tricks, in order, and who took each trick. */
  played: Card[];
  takers: number[];
  scores: number[];
  next: number;
}

function playCard(table: Table, card: Card): void {
  const { hands, stock, led, next } = table;
  hands[next] = hands[next].filter((held) => !isSame(held, card));
  table.led = led ? null : card;
  table.next = led && beats(card, led, table.trump) ? next : 1 - next;
  if (!led) return;
  const taker = table.next;
  table.scores[taker] += POINTS[led.rank] + POINTS[card.rank];
  table.played.push(led, card);
  table.takers.push(taker);
  for (const seat of [taker, 1 - taker]) hands[seat].push(...stock.splice(-1));
}

const SIGNS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
const LETTERS = "24567JQK3A";
const COLOURS = ["first", "second"];

const [WIDTH, HEIGHT] = [13, 8];
const [MIDDLE_X, MIDDLE_Y] = [WIDTH / 2, HEIGHT / 2];
const [STOCK_X, PILE_X] = [1.4, 11.4];

/** A rectangle with its middle at (x, y). It has the size of a card, unless it is given another. */
function box(x: number, y: number, width = 1.4, height = 2) {
  return { type: "rect", x: x - width / 2, y: y - height / 2, width, height, radius: 0.15 } as const;
}

function label(x: number, y: number, text: string, size = 0.36, fill = "white"): Shape {
  return { type: "text", x, y, text, size, fill };
}

/** Each part of a card has an id, so that it glides. A click on it plays `action`. */
function drawCard(card: Card, x: number, y: number, action?: Card): Shape[] {
  const ink = card.suit === "hearts" || card.suit === "diamonds" ? "#c62828" : "#1a1a1a";
  const parts: Shape[] = [
    { ...box(x, y), action, fill: "#fffdf6", stroke: "#0005", strokeWidth: 0.03 },
    label(x - 0.35, y - 0.62, LETTERS[strength(card)], 0.6, ink),
    label(x, y + 0.1, SIGNS[card.suit], 1, ink),
    label(x + 0.3, y + 0.75, POINTS[card.rank] > 0 ? `+${POINTS[card.rank]}` : "", 0.3, "#666666"),
  ];
  return parts.map((part, index) => ({ ...part, id: `${card.rank} of ${card.suit} ${index}` }));
}

/** It has no id, which would tell which card it is. */
function drawBack(x: number, y: number, fill: string, text = ""): Shape[] {
  return [{ ...box(x, y), fill, stroke: "#fffdf6", strokeWidth: 0.08 }, label(x, y, text, 0.6)];
}

function drawStock({ stock, trump }: Table, viewer: number | undefined): Shape[] {
  // The next cards lie under the top one, and so glide from there into a hand. No player may know them.
  const next = viewer === undefined ? stock.slice(1).slice(-2) : [];
  return [
    label(STOCK_X + 0.6, MIDDLE_Y + 1.4, `Trumps: ${trump.suit}`),
    ...(stock.length > 0 ? drawCard(trump, STOCK_X + 1.3, MIDDLE_Y) : []),
    ...next.flatMap((card) => drawCard(card, STOCK_X, MIDDLE_Y)),
    ...(stock.length > 0 ? drawBack(STOCK_X, MIDDLE_Y, "#7b2d3b", String(stock.length)) : []),
  ];
}

function drawTable(table: Table, viewer?: number): Picture {
  const { hands, led, played, takers, next } = table;
  const rowOf = (seat: number): number => (seat === (viewer ?? 0) ? HEIGHT - 1.45 : 1.45);
  const shapes: Shape[] = [{ ...box(MIDDLE_X, MIDDLE_Y, WIDTH, HEIGHT), radius: 0.5, fill: "#1f6b45" }];
  for (const [seat, stroke] of COLOURS.entries()) {
    const strokeWidth = seat === next && hands[seat].length > 0 ? 0.12 : 0.04;
    shapes.push({ ...box(MIDDLE_X, rowOf(seat), 5.2, 2.4), fill: "#0002", stroke, strokeWidth });
  }
  shapes.push(...drawStock(table, viewer));

  // A finished trick stays in the middle until the next lead, and then glides under its taker's pile.
  const trick = played.slice(-2);
  const taker = takers.at(-1) ?? 0;
  const drawPlayed = (card: Card, place: number) => drawCard(card, MIDDLE_X - 0.8 + 1.6 * place, MIDDLE_Y);
  if (led)
    shapes.push(...trick.flatMap((card) => drawCard(card, PILE_X, rowOf(taker))), ...drawPlayed(led, 0));
  else if (trick.length > 0) {
    const points = POINTS[trick[0].rank] + POINTS[trick[1].rank];
    const tag = `${rowOf(taker) > MIDDLE_Y ? "↓" : "↑"} ${points}`;
    shapes.push(
      ...trick.flatMap(drawPlayed),
      { ...box(9.3, MIDDLE_Y, 1.7, 0.9), radius: 0.45, fill: COLOURS[taker] },
      label(9.3, MIDDLE_Y, tag, 0.55, "#1a1a1a"),
    );
  }

  for (const [seat, hand] of hands.entries()) {
    const y = rowOf(seat);
    if ((led ? takers : takers.slice(0, -1)).includes(seat))
      shapes.push(...drawBack(PILE_X, y, COLOURS[seat]));
    for (const [place, card] of hand.entries()) {
      const x = MIDDLE_X + 1.6 * (place - (hand.length - 1) / 2);
      shapes.push(...(viewer === 1 - seat ? drawBack(x, y, COLOURS[seat]) : drawCard(card, x, y, card)));
    }
  }
  return { width: WIDTH, height: HEIGHT, shapes, description: describe(table) };
}

function describe({ led, played }: Table): string {
  const name = ({ rank, suit }: Card): string => `${rank} of ${suit}`;
  if (led) return `The ${name(led)} is led.`;
  const [first, reply] = played.slice(-2);
  return reply ? `The ${name(reply)} answers the ${name(first)}.` : "The cards are dealt.";
}

const game = defineGame({
  name: "briscola",
  rulesVersion: 1,
  rules: "./briscola.md",
  turnName: "card",
  view: z.object({
    hand: z.array(Card).max(3),
    led: Card.nullable().describe("The card that you must answer, if it is not your lead"),
    trump: Card.describe("The card under the stock. Its suit beats all others, and it is drawn last"),
    stock: z.int().min(0).max(34).describe("How many cards are left to draw, the trump card included"),
    played: z.array(Card).max(40).describe("The cards of the finished tricks"),
    myScore: z.int().min(0).max(120),
    theirScore: z.int().min(0).max(120),
  }),
  action: Card,
  maxTurns: 40,

  start(_settings, random): Table {
    const stock = random.shuffled(PACK);
    const hands = [stock.splice(-3), stock.splice(-3)];
    return { hands, stock, trump: stock[0], led: null, played: [], takers: [], scores: [0, 0], next: 0 };
  },
  toMove: ({ hands, next }) => (hands[next].length > 0 ? [next] : []),
  see: ({ hands, led, trump, stock, played, scores }, seat) => ({
    hand: hands[seat],
    led,
    trump,
    stock: stock.length,
    played,
    myScore: scores[seat],
    theirScore: scores[1 - seat],
  }),
  legalActions: (view) => view.hand,
  play: (table, actions) => playCard(table, actions[table.next]),
  score: ({ scores }, seat) => scores[seat],

  draw: drawTable,
});
export default game;

type View = ViewOf<typeof game>;

function best<T>(items: T[], worth: (item: T) => number): T {
  const values = items.map(worth);
  return items[values.indexOf(Math.max(...values))];
}

/** Takes the points on the table when that is worth the card, and otherwise gives away the least. */
function thriftyCard(hand: Card[], led: Card | null, trump: Card): Card {
  return best(hand, (card) => {
    const cost = strength(card) / 10 + (card.suit === trump.suit ? 5 + 2 * POINTS[card.rank] : 0);
    const stake = POINTS[card.rank] + (led ? POINTS[led.rank] : 0);
    return (led && beats(card, led, trump) ? stake : -stake) - cost;
  });
}

/** The points that `card` brings, if the unseen cards lie in this order and both then play thriftily. */
function pointsAfter({ hand, led, trump, stock }: View, card: Card, unseen: Card[]): number {
  const hidden = Math.max(stock - 1, 0);
  const table: Table = {
    hands: [hand, unseen.slice(hidden)],
    stock: stock > 0 ? [trump, ...unseen.slice(0, hidden)] : [],
    ...{ trump, led, played: [], takers: [], scores: [0, 0], next: 0 },
  };
  playCard(table, card);
  while (table.hands[table.next].length > 0)
    playCard(table, thriftyCard(table.hands[table.next], table.led, trump));
  return table.scores[0];
}

function countedCard(view: View, random: Random): Card {
  const seen = [
    ...view.hand,
    ...view.played,
    ...(view.led ? [view.led] : []),
    ...(view.stock > 0 ? [view.trump] : []),
  ];
  const unseen = PACK.filter((card) => !seen.some((known) => isSame(known, card)));
  const deals = Array.from({ length: 100 }, () => random.shuffled(unseen));
  return best(view.hand, (card) => deals.reduce((sum, deal) => sum + pointsAfter(view, card, deal), 0));
}

export const houseBots: HouseBots<typeof game> = {
  grabber: {
    description: "Takes every trick that it can",
    play: ({ hand, led, trump }, random) =>
      hand.find((card) => led && beats(card, led, trump)) ?? random.pick(hand),
  },
  thrifty: {
    description: "Saves its trumps for tricks that are worth them",
    play: ({ hand, led, trump }) => thriftyCard(hand, led, trump),
  },
  counter: {
    description: "Remembers every card, and tries each of its own on 100 possible deals",
    play: countedCard,
  },
};
