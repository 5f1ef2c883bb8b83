import type { Standing, TournamentResult } from "@arena/runner";
import { MAX_NAME_WIDTH, nameCell, overflowOf, signed } from "./fit";
import { style } from "./print";
import { formatTable } from "./table";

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
