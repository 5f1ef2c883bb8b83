import type { Shape } from "@arena/game";
import { useMemo, useState } from "preact/hooks";
import { type Choices, isPress } from "./choices";
import { FONT_SIZE, styleOf, toCss } from "./paint";

type GridShape = Extract<Shape, { type: "grid" }>;
type Cell = [x: number, y: number];

/** In a larger grid, gaps and corners would be too fine to see, and are most of the cost of drawing. */
const MAX_SEPARATE_CELLS = 4096;
const EMOJI_SIZE = 0.72;
const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isEmoji = (cell: string | null): cell is string => cell !== null && /\P{ASCII}/u.test(cell);

/** A cell's outline as a path, from the corner of its square. */
function outlineOf({ gap = 0.08, radius = 0.1 }: GridShape): string {
  const corner = Math.min(radius, 0.5) * (1 - gap);
  const edge = 1 - gap - 2 * corner;
  const arc = (x: number, y: number): string => `a${corner} ${corner} 0 0 1 ${x * corner} ${y * corner}`;
  const sides = `h${edge}${arc(1, 1)}v${edge}${arc(-1, 1)}h${-edge}${arc(-1, -1)}v${-edge}${arc(1, -1)}`;
  return `m${gap / 2 + corner} ${gap / 2}${sides}z`;
}

interface RowProps {
  cells: (string | null)[];
  y: number;
  /** Without one, neighbours of one colour are joined. */
  outline: string | undefined;
}

/** One path for each colour of a row. Null stands for the grid's own fill. */
function pathsOf({ cells, y, outline }: RowProps): Map<string | null, string> {
  const paths = new Map<string | null, string>();
  for (let x = 0, run = 1; x < cells.length; x += run, run = 1) {
    while (!outline && cells[x + run] === cells[x]) run++;
    const colour = isEmoji(cells[x]) ? null : cells[x];
    paths.set(colour, `${paths.get(colour) ?? ""}M${x} ${y}${outline ?? `h${run}v1h${-run}z`}`);
  }
  return paths;
}

/** It is drawn again only when it changes, so a turn costs what it changed and not what the board holds. */
function Row(props: RowProps) {
  const { cells, y, outline } = props;
  return useMemo(
    () => (
      <g>
        {[...pathsOf(props)].map(([colour, path]) => (
          <path key={colour} d={path} style={colour ? { fill: toCss(colour) } : undefined} />
        ))}
        {cells.flatMap((cell, x) =>
          isEmoji(cell) ? (
            <text
              key={x}
              font-size={FONT_SIZE}
              transform={`translate(${x + 0.5} ${y + 0.5}) scale(${EMOJI_SIZE / FONT_SIZE})`}
            >
              {cell}
            </text>
          ) : (
            []
          ),
        )}
      </g>
    ),
    [cells.join(), y, outline],
  );
}

/** Lets a person pick a cell, by the pointer or by the arrow keys. The whole grid is one stop for the Tab key. */
function CellPicker({ actions, choices }: { actions: unknown[][]; choices: Choices }) {
  const [picked, setPicked] = useState<Cell | null>(null);
  const [width, height] = [Math.max(0, ...actions.map((row) => row.length)), actions.length];
  const isOpen = ([x, y]: Cell): boolean => actions[y]?.[x] !== undefined && choices.isLegal(actions[y][x]);
  const play = (cell: Cell | null): void => {
    if (cell && isOpen(cell)) choices.play(actions[cell[1]][cell[0]]);
  };
  const cellUnder = ({ clientX, clientY, currentTarget }: MouseEvent): Cell => {
    const box = (currentTarget as Element).getBoundingClientRect();
    return [
      Math.floor((width * (clientX - box.left)) / box.width),
      Math.floor((height * (clientY - box.top)) / box.height),
    ];
  };
  const middle: Cell = [Math.floor(width / 2), Math.floor(height / 2)];
  const [x, y] = picked ?? middle;
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step && !isPress(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!step) play([x, y]);
    else if (x + step[0] in (actions[y + step[1]] ?? [])) setPicked([x + step[0], y + step[1]]);
  };
  const meaning = isOpen([x, y]) ? choices.describe(actions[y][x]) : "no action";
  return (
    <g class={`cell-picker${isOpen([x, y]) ? " open" : ""}`}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: with this role, a screen reader passes on the arrow keys. */}
      <rect
        width={width}
        height={height}
        role="application"
        tabindex={0}
        aria-label={`Column ${x + 1}, row ${y + 1}: ${meaning}. The arrow keys move, and Enter plays.`}
        onPointerMove={(event) => setPicked(cellUnder(event))}
        onClick={(event) => play(cellUnder(event))}
        onKeyDown={onKeyDown}
      />
      <rect class="picked" x={x} y={y} width={1} height={1} rx={0.2} />
    </g>
  );
}

export function GridView({ grid, choices }: { grid: GridShape; choices: Choices | undefined }) {
  const { x, y, cells, cellSize = 1, actions } = grid;
  const count = cells.reduce((sum, row) => sum + row.length, 0);
  const outline = count > MAX_SEPARATE_CELLS ? undefined : outlineOf(grid);
  return (
    <g
      class="grid"
      transform={`translate(${x} ${y}) scale(${cellSize})`}
      shape-rendering={outline ? undefined : "crispEdges"}
      style={styleOf(grid, 1 / cellSize)}
    >
      {cells.map((row, index) => (
        <Row key={index} cells={row} y={index} outline={outline} />
      ))}
      {actions && choices && <CellPicker actions={actions} choices={choices} />}
    </g>
  );
}
