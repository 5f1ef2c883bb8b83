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

const COLOURS: Record<string, string | null> = { free: null, wall: "#7a77a8", 0: "first", 1: "second" };

function towards(from: Square, { x, y }: Square): Direction {
  if (Math.abs(x - from.x) > Math.abs(y - from.y)) return x > from.x ? "right" : "left";
  return y > from.y ? "down" : "up";
}

/** An arrow in a glow. Each part has an id, so that it glides from square to square. */
function drawRider(rider: Square & { heading: Direction; hasCrashed: boolean }, seat: number): Shape[] {
  const [x, y] = [rider.x + 0.5, rider.y + 0.5];
  const [dx, dy] = STEPS[rider.heading];
  const fill = seat === 0 ? "first" : "second";
  const angle = 90 * DIRECTIONS.indexOf(rider.heading);
  return [
    { type: "circle", id: `glow ${seat}`, x, y, radius: 1, fill, opacity: 0.25 },
    { type: "circle", id: `body ${seat}`, x, y, radius: 0.6, fill, stroke: "white", strokeWidth: 0.1 },
    rider.hasCrashed
      ? { type: "text", x: x + dx / 4, y: y + dy / 4, text: "💥", size: 2 }
      : { type: "text", id: `arrow ${seat}`, x, y, text: "↑", size: 0.9, angle, fill: "#0b0a1f" },
  ];
}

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
    const cells = board.map((row) => row.map((cell) => COLOURS[cell]));
    // A rider glides onto its square, so the wall shows there only once it has left.
    for (const { x, y, hasCrashed } of riders) if (!hasCrashed) cells[y][x] = null;
    // By hand, a click anywhere steers towards that square.
    const actions =
      seat === undefined
        ? undefined
        : board.map((row, y) => row.map((_, x) => towards(riders[seat], { x, y })));
    const shapes: Shape[] = [
      { type: "rect", x: 0, y: 0, width: WIDTH, height: HEIGHT, radius: 0.25, fill: "#0b0a1f" },
      { type: "grid", x: 0, y: 0, cells, actions, fill: "#191838", radius: 0.2 },
      ...riders.flatMap(drawRider),
    ];
    return { width: WIDTH, height: HEIGHT, shapes };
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
  // On the first turn the square behind is free, but turning back is still illegal.
  const ways = random.shuffled(exits(view, view.me).filter((way) => way !== BACK[view.me.heading]));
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
