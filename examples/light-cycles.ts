// Two riders move at once, and each leaves a wall behind. The last one riding wins.
// Try: arena match examples/light-cycles.ts hugger cutter --set map=rooms --view
import { defineGame, type HouseBots, type Random, type Shape, type ViewOf, z } from "@arena/game/define";

const [WIDTH, HEIGHT] = [25, 17];
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const BACK = { up: "down", right: "left", down: "up", left: "right" } as const;

/** Where each map has walls, measured from the middle, so that neither side is favoured. */
const MAPS = {
  open: () => false,
  pillars: (x: number, y: number) => x % 6 >= 3 && x % 6 <= 4 && y % 4 === 2 && y < 8,
  rooms: (x: number, y: number) => (x === 5 && y > 1 && y < 6) || (y === 4 && x > 2 && x < 9),
};

const Direction = z.enum(["up", "right", "down", "left"]).meta({ title: "Direction" });
const Cell = z.enum(["free", "wall", "mine", "theirs"]).meta({ title: "Cell" });
const Rider = z
  .object({
    x: z
      .int()
      .min(0)
      .max(WIDTH - 1),
    y: z
      .int()
      .min(0)
      .max(HEIGHT - 1),
    heading: Direction.describe("The way it last moved. It cannot turn straight back"),
  })
  .meta({ title: "Rider" });
type Direction = z.infer<typeof Direction>;
type Square = { x: number; y: number };

const DIRECTIONS = Direction.options;
const step = ({ x, y }: Square, way: Direction): Square => ({ x: x + STEPS[way][0], y: y + STEPS[way][1] });

const game = defineGame({
  name: "light-cycles",
  rulesVersion: 1,
  rules: "./light-cycles.md",
  settings: {
    map: { description: "the walls in the way", default: "pillars", choices: ["open", "pillars", "rooms"] },
  },
  view: z.object({
    board: z
      .array(z.array(Cell).length(WIDTH))
      .length(HEIGHT)
      .describe("board[y][x], with (0, 0) at the top left"),
    me: Rider,
    them: Rider,
  }),
  action: Direction,

  start({ map }, random) {
    const board = Array.from({ length: HEIGHT }, (_, y) =>
      Array.from({ length: WIDTH }, (_, x): "free" | "wall" | number =>
        MAPS[map](Math.abs(x - 12), Math.abs(y - 8)) ? "wall" : "free",
      ),
    );
    const y = 1 + random.int(HEIGHT - 2);
    const riders = [
      { x: 1, y, heading: "right" as Direction, hasCrashed: false },
      { x: WIDTH - 2, y: HEIGHT - 1 - y, heading: "left" as Direction, hasCrashed: false },
    ];
    for (const [seat, { x, y }] of riders.entries()) board[y][x] = seat;
    return { board, riders };
  },
  toMove: ({ riders }) => (riders.some((rider) => rider.hasCrashed) ? [] : [0, 1]),
  see: ({ board, riders }, seat) => ({
    board: board.map((row) =>
      row.map((cell) => (typeof cell === "string" ? cell : cell === seat ? "mine" : "theirs")),
    ),
    me: riders[seat],
    them: riders[1 - seat],
  }),
  legalActions: ({ me }) => DIRECTIONS.filter((way) => way !== BACK[me.heading]),
  play({ board, riders }, actions) {
    const targets = riders.map((rider, seat) => step(rider, actions[seat]));
    const isHeadOn = targets[0].x === targets[1].x && targets[0].y === targets[1].y;
    for (const [seat, { x, y }] of targets.entries()) {
      const rider = riders[seat];
      rider.heading = actions[seat];
      rider.hasCrashed = isHeadOn || board[y]?.[x] !== "free";
      if (rider.hasCrashed) continue;
      Object.assign(rider, { x, y });
      board[y][x] = seat;
    }
  },
  winner: ({ riders: [first, second] }) =>
    first.hasCrashed === second.hasCrashed ? null : first.hasCrashed ? 1 : 0,

  draw({ board, riders }, seat) {
    const colours: Record<string, string | null> = { free: null, wall: "ink", 0: "first", 1: "second" };
    const cells = board.map((row) => row.map((cell) => colours[cell]));
    // By hand, a click anywhere steers towards that square.
    const towards = (x: number, y: number, from: Square): Direction =>
      Math.abs(x - from.x) > Math.abs(y - from.y)
        ? x > from.x
          ? "right"
          : "left"
        : y > from.y
          ? "down"
          : "up";
    const actions =
      seat === undefined ? undefined : board.map((row, y) => row.map((_, x) => towards(x, y, riders[seat])));
    const heads = riders.flatMap(({ x, y, heading, hasCrashed }, id): Shape[] => {
      const [dx, dy] = STEPS[heading];
      const middle = { x: x + 0.5, y: y + 0.5 };
      const head: Shape = {
        type: "circle",
        id,
        ...middle,
        radius: 0.6,
        fill: colours[id] ?? "ink",
        stroke: "ink",
        strokeWidth: 0.14,
      };
      return hasCrashed
        ? [head, { type: "text", x: middle.x + dx / 2, y: middle.y + dy / 2, text: "💥", size: 1.6 }]
        : [head];
    });
    return {
      width: WIDTH,
      height: HEIGHT,
      shapes: [{ type: "grid", x: 0, y: 0, cells, actions, fill: "faint", radius: 0.2 }, ...heads],
    };
  },
});
export default game;

type View = ViewOf<typeof game>;

const isFree = (view: View, { x, y }: Square): boolean => view.board[y]?.[x] === "free";
const exits = (view: View, square: Square): Direction[] =>
  DIRECTIONS.filter((way) => isFree(view, step(square, way)));

/** How many squares each of the starts reaches before any other does. */
function territories(view: View, starts: Square[]): number[] {
  const taken = new Set(starts.map(({ x, y }) => y * WIDTH + x));
  const counts = starts.map(() => 0);
  const queue = starts.map((square, owner) => ({ square, owner }));
  for (const { square, owner } of queue) {
    counts[owner]++;
    for (const way of DIRECTIONS) {
      const next = step(square, way);
      if (!isFree(view, next) || taken.has(next.y * WIDTH + next.x)) continue;
      taken.add(next.y * WIDTH + next.x);
      queue.push({ square: next, owner });
    }
  }
  return counts;
}

/** The free way whose square is worth the most. */
function bestWay(view: View, random: Random, worth: (square: Square) => number): Direction {
  const ways = random.shuffled(exits(view, view.me));
  const values = ways.map((way) => worth(step(view.me, way)));
  return ways[values.indexOf(Math.max(...values))] ?? view.me.heading;
}

/** Riding along a wall wastes the least room. */
const snugness = (view: View, square: Square): number => -exits(view, square).length / 4;

function leadAfter(view: View, mine: Square): number {
  const leads = exits(view, view.them).map((way) => {
    const theirs = step(view.them, way);
    if (theirs.x === mine.x && theirs.y === mine.y) return -20;
    const [ours, others] = territories(view, [mine, theirs]);
    return ours - others;
  });
  return Math.min(WIDTH * HEIGHT, ...leads);
}

export const houseBots: HouseBots<typeof game> = {
  dodger: {
    description: "Rides straight on, and swerves at the last moment",
    play: (view, random) =>
      isFree(view, step(view.me, view.me.heading)) ? view.me.heading : bestWay(view, random, () => 0),
  },
  hugger: {
    description: "Keeps to the walls of the largest room that it can reach",
    play: (view, random) =>
      bestWay(view, random, (square) => territories(view, [square])[0] + snugness(view, square)),
  },
  cutter: {
    description: "Races to cut off more of the board than you, whichever way you turn",
    play: (view, random) =>
      bestWay(view, random, (square) => leadAfter(view, square) + snugness(view, square)),
  },
};
