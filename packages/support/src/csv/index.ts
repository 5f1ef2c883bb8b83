// CSV files that open correctly in a spreadsheet, where users' text stays text.

/** Without this mark, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const STARTS_FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** What a spreadsheet would turn into a number, date or truth value, and so change: "007", "12e45", "3/4". */
const GETS_CONVERTED = /^([\d\s.,:/%$-]*\d[\d\s.,:/%$-]*(e[+-]?\d+)?|true|false)$/i;
const SURVIVES_AS_NUMBER = /^(0|[1-9]\d{0,10})$/;

type Cell = string | number | null;

function formatCell(cell: Cell): string {
  if (cell === null) return "";
  if (typeof cell === "number") return String(Math.round(cell * 1e4) / 1e4);
  const text = cell.replace(/\p{Cc}/gu, " ");
  const isAtRisk = STARTS_FORMULA.test(text) || (GETS_CONVERTED.test(text) && !SURVIVES_AS_NUMBER.test(text));
  const safe = isAtRisk ? `'${text}` : text;
  return /[",;]|^\s|\s$/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The lines of a CSV file, with a column for each key. Headings that users chose belong in a map, which keeps their order. */
export function* formatRows<T>(
  rows: Iterable<T>,
  columns: Record<string, (row: T) => Cell> | Map<string, (row: T) => Cell>,
): Generator<string> {
  const byHeading = columns instanceof Map ? columns : new Map(Object.entries(columns));
  yield `${BYTE_ORDER_MARK}${[...byHeading.keys()].map(formatCell).join()}\r\n`;
  const cells = [...byHeading.values()];
  for (const row of rows) yield `${cells.map((cell) => formatCell(cell(row))).join()}\r\n`;
}
