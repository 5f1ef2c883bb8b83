// Briscola, the Italian game of tricks, in which neither player sees the other's hand.
// Try: arena match examples/briscola.ts thrifty counter --view
import { defineGame, type HouseBots, type Random, type Shape, type ViewOf, z } from "@arena/game/define";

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

/** A card with its middle at (x, y). Its id makes it glide, and is left out while nobody may know which card it is. */
function drawCard(
  card: Card,
  x: number,
  y: number,
  { back = "", action = undefined as Card | undefined } = {},
): Shape[] {
  const outline = {
    type: "rect",
    x: x - 0.7,
    y: y - 1,
    width: 1.4,
    height: 2,
    radius: 0.15,
    stroke: "#555555",
    strokeWidth: 0.03,
  } as const;
  if (back) return [{ ...outline, fill: back }];
  const id = `${card.rank} of ${card.suit}`;
  const fill = card.suit === "hearts" || card.suit === "diamonds" ? "#c62828" : "#1a1a1a";
  return [
    { ...outline, id, action, fill: "white" },
    {
      type: "text",
      id: `${id}: rank`,
      action,
      x,
      y: y - 0.4,
      text: LETTERS[strength(card)],
      size: 0.8,
      fill,
    },
    { type: "text", id: `${id}: suit`, action, x, y: y + 0.45, text: SIGNS[card.suit], size: 0.8, fill },
  ];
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

  draw({ hands, stock, trump, led, played, takers, next }, viewer) {
    const rowOf = (seat: number): number => (seat === (viewer ?? 0) ? 6.4 : 1.2);
    const label = (x: number, y: number, text: string): Shape => ({
      type: "text",
      x,
      y,
      text,
      size: 0.4,
      fill: "white",
    });
    const shapes: Shape[] = [
      { type: "rect", x: 0, y: 0, width: 13, height: 7.6, radius: 0.4, fill: "#1f6b45" },
    ];
    if (stock.length > 0) shapes.push(...drawCard(trump, 2.6, 3.8));
    if (stock.length > 1)
      shapes.push(...drawCard(trump, 1.4, 3.8, { back: "#37474f" }), label(1.4, 3.8, String(stock.length)));
    shapes.push(label(2, 5.2, `Trumps: ${trump.suit}`));
    for (const [seat, hand] of hands.entries()) {
      const y = rowOf(seat);
      const back = viewer === 1 - seat ? COLOURS[seat] : "";
      shapes.push({
        type: "rect",
        x: 3.85,
        y: y - 1.1,
        width: 5.3,
        height: 2.2,
        radius: 0.2,
        stroke: COLOURS[seat],
        strokeWidth: 0.08,
      });
      shapes.push(
        ...hand.flatMap((card, place) => drawCard(card, 4.8 + 1.7 * place, y, { back, action: card })),
      );
    }
    const lastTrick = played.slice(-2);
    shapes.push(
      ...lastTrick.flatMap((card, place) => drawCard(card, 10.4 + 1.5 * place, rowOf(takers.at(-1) ?? 0))),
    );
    if (led) shapes.push(...drawCard(led, 6.5, 3.8));
    const points = lastTrick.reduce((sum, card) => sum + POINTS[card.rank], 0);
    if (lastTrick.length > 0)
      shapes.push(label(11.15, 3.8 + 0.45 * (rowOf(takers.at(-1) ?? next) - 3.8), `Last trick: +${points}`));
    return {
      width: 13,
      height: 7.6,
      shapes,
      description: led ? `The ${led.rank} of ${led.suit} is led.` : undefined,
    };
  },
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
