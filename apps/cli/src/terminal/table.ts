import { stripVTControlCharacters } from "node:util";
import { style } from "./print";

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  // Loading the Unicode tables takes longer than a match, so it waits for text that needs them.
  return /^[ -~]*$/.test(bare)
    ? bare.length
    : (require("string-width") as typeof import("string-width")).default(bare);
}

/** Lines up rows of cells, the first of which is the header. Cells must have been made harmless. */
export function formatTable(rows: readonly string[][], align: readonly ("left" | "right")[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ""))));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat(widths[column] - widthOf(cell));
        return align[column] === "right" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
  return [style.dim(lines[0]), ...lines.slice(1)].join("\n");
}
