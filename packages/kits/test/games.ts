import { defineGame, z } from "@arena/game/define";

/** A game of which only the shapes matter. */
export function gameWith(members) {
  return defineGame({
    name: "trial",
    rulesVersion: 1,
    view: z.object({ count: z.int() }),
    action: z.int32(),
    start: () => ({}),
    toMove: () => [],
    see: () => ({}),
    play() {},
    winner: () => null,
    ...members,
  });
}

/** What `generateKit` takes. */
export function kitGameOf(game) {
  const defaults = Object.fromEntries(
    Object.entries(game.settings).map(([key, rule]) => [key, rule.default]),
  );
  return {
    name: game.name,
    title: game.title ?? game.name,
    settings: game.settings,
    shapes: game.shapes(defaults),
  };
}

const Suit = z.enum(["hearts", "Spades", "no trumps"]);
const Card = z.object({ suit: Suit, rank: z.int32().describe("From 2 to 14") }).meta({ title: "Card" });

/** It has every kind of shape and setting. The bots in probes/ play it. */
export const cardTable = gameWith({
  name: "card-table",
  title: "Card Table",
  settings: {
    rounds: { description: "rounds in a match", default: 3, max: 99 },
    jokers: { description: "whether there are jokers", default: false },
    pack: { description: "the pack", default: "full", choices: ["full", "short"] },
  },
  view: z.object({
    hand: z.array(Card).describe("Your cards"),
    led: Card.nullable(),
    myChips: z.int(),
    odds: z.number(),
    isDealer: z.boolean(),
    lastWords: z.string(),
    bids: z.array(z.array(z.int32().nullable())),
  }),
  action: z.discriminatedUnion("type", [
    z.object({ type: z.literal("play"), card: Card, faceUp: z.boolean() }).describe("Lays a card"),
    z.object({ type: z.literal("bet"), chips: z.int(), odds: z.number(), suits: z.array(Suit.nullable()) }),
    z.object({ type: z.literal("say"), text: z.string() }),
    z.object({ type: z.literal("pass") }),
  ]),
});
