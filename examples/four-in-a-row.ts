// Take turns to drop a disc into a column. Four of yours in a line, in any direction, win.
// Try: arena match examples/four-in-a-row.ts careful schemer --view
import { defineGame, type HouseBots, type Random, type Shape, z } from "@arena/game/define";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const HEIGHT = 6;
const Disc = z.enum(["mine", "theirs"]).meta({ title: "Disc" });
const Columns = z.array(z.array(Disc).max(HEIGHT)).length(COLUMNS.length);

const withRoom = (columns: unknown[][]): number[] => COLUMNS.filter((x) => columns[x].length < HEIGHT);

/** Whether a disc of column `x`, by default its top one, is in a line of four. */
function makesFour(columns: unknown[][], x: number, y = columns[x].length - 1): boolean {
  const run = (dx: number, dy: number, steps = 1): number =>
    columns[x + dx * steps]?.[y + dy * steps] === columns[x][y] ? run(dx, dy, steps + 1) : steps - 1;
  return run(0, 1) + run(0, -1) >= 3 || [-1, 0, 1].some((dy) => run(1, dy) + run(-1, -dy) >= 3);
}

function drawDisc(id: number, x: number, y: number, isMarked = false): Shape {
  const [fill, rim] = id % 2 === 0 ? ["first", "#c85c06"] : ["second", "#1f5cc4"];
  const style = { fill, stroke: isMarked ? "#5cf29a" : rim, strokeWidth: isMarked ? 0.16 : 0.1 };
  return { type: "circle", id, x: x + 0.7, y: 6.7 - y, radius: 0.38, ...style };
}

const game = defineGame({
  name: "four-in-a-row",
  rulesVersion: 1,
  view: z.object({ columns: Columns.describe("The columns from the left, each from the bottom up") }),
  action: z.int().min(0).max(6).describe("The column to drop a disc into"),

  start: () => ({ columns: COLUMNS.map((): number[] => []), moves: [] as number[], isWon: false }),
  toMove: ({ moves, isWon }) => (isWon || moves.length === 42 ? [] : [moves.length % 2]),
  see: ({ columns }, seat) => ({
    columns: columns.map((discs) => discs.map((owner) => (owner === seat ? "mine" : "theirs"))),
  }),
  legalActions: (view) => withRoom(view.columns),
  play(state, actions) {
    const seat = state.moves.length % 2;
    state.moves.push(actions[seat]);
    state.columns[actions[seat]].push(seat);
    state.isWon = makesFour(state.columns, actions[seat]);
  },
  winner: ({ moves, isWon }) => (isWon ? (moves.length - 1) % 2 : null),
  draw({ columns, moves, isWon }) {
    const cells = Array.from({ length: HEIGHT }, () => COLUMNS.map(() => "paper"));
    const heights = COLUMNS.map(() => 0);
    const shapes: Shape[] = [
      { type: "rect", x: 0, y: 1, width: 7.4, height: 6.4, radius: 0.5, fill: "#3b3678" },
      { type: "grid", x: 0.2, y: 1.2, cells, gap: 0.16, radius: 0.5, actions: cells.map(() => COLUMNS) },
      ...moves.map((x, id) => drawDisc(id, x, heights[x], makesFour(columns, x, heights[x]++))),
      ...(isWon || moves.length === 42 ? [] : [drawDisc(moves.length, 3, HEIGHT + 0.2)]),
    ];
    return { width: 7.4, height: 7.4, shapes };
  },
});
export default game;

/** What dropping `disc` at `x` is worth to its owner, when both sides look `depth` moves ahead. */
function worth(columns: string[][], x: number, disc: string, depth: number): number {
  columns[x].push(disc);
  const isWin = makesFour(columns, x);
  const replies = isWin || depth === 1 ? [] : withRoom(columns);
  const values = replies.map((to) => worth(columns, to, disc === "mine" ? "theirs" : "mine", depth - 1));
  columns[x].pop();
  return isWin ? 100 * depth : -Math.abs(x - 3) - (values.length > 0 ? Math.max(...values) : 0);
}

function bestDrop(columns: string[][], depth: number, random: Random): number {
  const values = withRoom(columns).map((x) => worth(columns, x, "mine", depth) + 2 * random.next());
  return withRoom(columns)[values.indexOf(Math.max(...values))];
}

export const houseBots: HouseBots<typeof game> = {
  greedy: { description: "Wins if it can", play: (view, random) => bestDrop(view.columns, 1, random) },
  careful: { description: "Blocks you too", play: (view, random) => bestDrop(view.columns, 2, random) },
  schemer: { description: "Sees 6 moves ahead", play: (view, random) => bestDrop(view.columns, 6, random) },
};
