import type { TournamentResult } from "@arena/runner";
import { nameCell, overflowOf } from "./fit";
import { style } from "./print";
import { formatTable, widthOf } from "./table";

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
