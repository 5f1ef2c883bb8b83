// Two players move at once, and race to pick up gems. Change anything, and then run: arena check my-game.ts
import { defineGame, type HouseBots, type Shape, z } from "@arena/game/define";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const Direction = z.enum(["up", "right", "down", "left"]).meta({ title: "Direction" });
const Coordinate = z.int().min(0).max(19);
const Square = z.object({ x: Coordinate, y: Coordinate }).meta({ title: "Square" });
type Direction = z.infer<typeof Direction>;
type Square = z.infer<typeof Square>;

const step = ({ x, y }: Square, way: Direction): Square => ({ x: x + STEPS[way][0], y: y + STEPS[way][1] });
const distance = (from: Square, to: Square): number => Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
const isOnBoard = ({ x, y }: Square, size: number): boolean => x >= 0 && y >= 0 && x < size && y < size;
const middleOf = ({ x, y }: Square): Square => ({ x: x + 0.5, y: y + 0.5 });

const game = defineGame({
  name: "my-game",
  // Raise this when you change the rules after matches have been saved.
  rulesVersion: 1,
  rules: "./my-game.md",
  settings: {
    size: { description: "the side of the board", default: 9, min: 4, max: 20 },
  },
  maxTurns: ({ size }) => 6 * size,

  // The shapes of what a bot is told and of what it answers. The kit of every language is made from them.
  view: z.object({
    size: z.int().min(4).max(20).describe("The side of the board, whose top left square is (0, 0)"),
    me: Square.describe("Where you are"),
    them: Square.describe("Where the other player is"),
    gems: z.array(Square).max(40).describe("The gems that are left"),
  }),
  action: Direction.describe("The way to step"),

  // The state is whatever this returns. Take all chance from `random`, so that a match can be played again.
  start({ size }, random) {
    const squares = Array.from({ length: size * size }, (_, n) => ({ x: n % size, y: Math.floor(n / size) }));
    const opposite = ({ x, y }: Square): Square => ({ x: size - 1 - x, y: size - 1 - y });
    // Each gem has a twin on the other side, so neither seat is favoured.
    const half = random.shuffled(squares.slice(1, squares.length / 2)).slice(0, size);
    const players = [squares[0], opposite(squares[0])];
    return { size, players, gems: [...half, ...half.map(opposite)], scores: [0, 0] };
  },

  // The seats that are asked now: [0, 1] for both, [0] or [1] to take turns, and [] when the match is over.
  toMove: ({ gems }) => (gems.length > 0 ? [0, 1] : []),

  // All that a seat's bot gets to know.
  see: ({ size, players, gems }, seat) => ({ size, me: players[seat], them: players[1 - seat], gems }),

  // A bot that answers anything else forfeits.
  legalActions: ({ size, me }) => Direction.options.filter((way) => isOnBoard(step(me, way), size)),

  // Plays one turn, by changing the state.
  play(state, actions) {
    state.players = state.players.map((square, seat) => step(square, actions[seat]));
    for (const [seat, square] of state.players.entries()) {
      if (state.gems.some((gem) => distance(gem, square) === 0)) state.scores[seat] += 1;
    }
    state.gems = state.gems.filter((gem) => state.players.every((square) => distance(gem, square) > 0));
  },

  score: ({ scores }, seat) => scores[seat],

  // There is a `seat` when the picture is for one player's eyes, as it is when a person plays by hand.
  draw({ size, players, gems }, seat) {
    const cells = Array.from({ length: size }, () => Array(size).fill("faint"));
    const shapes: Shape[] = [{ type: "grid", x: 0, y: 0, cells }];
    for (const gem of gems) shapes.push({ type: "text", ...middleOf(gem), text: "💎", size: 0.6 });
    for (const [id, fill] of ["first", "second"].entries()) {
      // A shape that keeps its id glides from turn to turn.
      shapes.push({ type: "circle", id, ...middleOf(players[id]), radius: 0.38, fill, opacity: 0.85 });
    }
    if (seat !== undefined) {
      for (const action of Direction.options) {
        const to = step(players[seat], action);
        // A click on this shape plays its action.
        const target: Shape = { type: "rect", ...to, width: 1, height: 1, opacity: 0.1, action };
        if (isOnBoard(to, size)) shapes.push(target);
      }
    }
    return { width: size, height: size, shapes };
  },
});
export default game;

// The opponents that come with the game, from the weakest up. Every game also has `random`.
export const houseBots: HouseBots<typeof game> = {
  greedy: {
    description: "Heads for the nearest gem",
    play({ me, gems, legalActions }, random) {
      const toGem = (way: Direction): number => Math.min(...gems.map((gem) => distance(step(me, way), gem)));
      return random.shuffled(legalActions).sort((a, b) => toGem(a) - toGem(b))[0];
    },
  },
};
