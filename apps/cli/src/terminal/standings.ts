import type { Standing, TournamentResult } from "@arena/runner";
import { formatTable, MAX_NAME_WIDTH, nameCell, overflowOf, signed, widthOf } from "./layout";
import { style } from "./print";

const MIN_NAME_WIDTH = 16;

type Column = [title: string, cell: (bot: Standing) => string];

function columnsOf({ standings, cycles, scoreless }: TournamentResult, nameWidth: number): Column[] {
  const highWidth = Math.max(...standings.map(({ rating }) => signed(rating.high).length));
  const columns: Column[] = [
    ["#", ({ rank }) => String(rank)],
    ["Bot", ({ name, rank }) => (rank === 1 ? style.bold : String)(nameCell(name, nameWidth))],
    ["Points", ({ points }) => points.toFixed(1)],
    ["Won", ({ wins }) => String(wins)],
    ["Drawn", ({ draws }) => String(draws)],
    ["Lost", ({ losses }) => String(losses)],
    ["Margin", ({ margin }) => (margin === null ? "-" : signed(margin, 1))],
    ["Elo", ({ rating }) => signed(rating.elo)],
    [
      "95% interval",
      ({ rating }) => style.dim(`${signed(rating.low)} to ${signed(rating.high).padStart(highWidth)}`),
    ],
  ];
  if (standings[0].share !== undefined)
    columns.splice(3, 0, ["Per match", ({ share = 0 }) => share.toFixed(3)]);
  // Without a cycle, the equilibrium is only the winner again.
  if (cycles.length > 0 && standings[0].nash) {
    columns.push(["Nash", ({ nash }) => `${Math.round(100 * (nash?.weight ?? 0))}%`]);
  }
  return scoreless ? columns.filter(([title]) => title !== "Margin") : columns;
}

/** On a narrow page, names get shorter, and then the least important columns go. */
export function formatStandings(result: TournamentResult): string {
  let table = "";
  for (const dropped of [[], ["Margin"], ["Margin", "Won", "Drawn", "Lost"]]) {
    for (let nameWidth = MAX_NAME_WIDTH; nameWidth >= MIN_NAME_WIDTH; nameWidth -= 2) {
      const columns = columnsOf(result, nameWidth).filter(([title]) => !dropped.includes(title));
      const rows = result.standings.map((bot) => columns.map(([, cell]) => cell(bot)));
      const align = columns.map(([title]) => (title === "Bot" ? "left" : "right"));
      table = formatTable([columns.map(([title]) => title), ...rows], align);
      if (overflowOf(table) <= 0) return table;
    }
  }
  return table;
}

/** More than this cannot be taken in at a glance, however wide the screen. */
const MAX_BOTS = 20;

function cellsOf({ pairings }: TournamentResult, names: string[]): string[][] {
  const places = new Map(names.map((name, index) => [name, index]));
  const cells = names.map((_, row) => names.map((_, column) => (row === column ? style.dim("·") : "")));
  const describe = (wins: number, draws: number, losses: number): string => {
    const points = String(wins + draws / 2);
    return wins === losses ? points : (wins > losses ? style.green : style.red)(points);
  };
  for (const { a, b, wins, draws, losses } of pairings) {
    const [row, column] = [places.get(a), places.get(b)];
    if (row === undefined || column === undefined) continue;
    cells[row][column] = describe(wins, draws, losses);
    cells[column][row] = describe(losses, draws, wins);
  }
  return cells;
}

/** Each bot's points against each other, for as many of the best as fit the page. */
export function formatCrossTable(result: TournamentResult): string {
  const names = result.standings.slice(0, MAX_BOTS).map(({ name }) => name);
  const cells = cellsOf(result, names);
  const cellWidth = Math.max(...cells.flat().map(widthOf));
  const layOut = (count: number, heads: "names" | "numbers"): string => {
    const shown = names.slice(0, count).map((name) => nameCell(name, 16));
    const header = shown.map((name, index) =>
      heads === "names" ? name : String(index + 1).padStart(cellWidth),
    );
    const rows = shown.map((name, index) => [String(index + 1), name, ...cells[index].slice(0, count)]);
    return formatTable(
      [["", "", ...header], ...rows],
      ["right", "left", ...shown.map(() => "right" as const)],
    );
  };
  const fits = (table: string) => overflowOf(table) <= 0;

  let count = names.length;
  let table = layOut(count, "names");
  if (!fits(table)) table = layOut(count, "numbers");
  while (count > 2 && !fits(table)) table = layOut(--count, "numbers");
  const part = count < result.standings.length ? `, for the top ${count}` : "";
  return `${style.bold("Cross table")}: the row's points against the column${part}\n${table}`;
}
