import { isAbsolute, relative, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { plain, style } from "./print";

export const MAX_NAME_WIDTH = 24;

/** How wide output may be. A file or a pipe gets a generous page. */
function pageWidth(): number {
  return process.stdout.columns || 120;
}

/** How many columns too wide the widest line is. */
export function overflowOf(text: string): number {
  return Math.max(...text.split("\n").map(widthOf)) - pageWidth();
}

/** Cuts text to a number of terminal columns. */
export function shorten(text: string, columns: number, cut: "middle" | "end" = "end"): string {
  if (widthOf(text) <= columns) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const take = (from: string[], room: number): string[] => {
    let left = room;
    return from.filter((letter) => {
      left -= widthOf(letter);
      return left >= 0;
    });
  };
  const tailRoom = cut === "middle" ? Math.floor(columns / 3) : 0;
  const tail = take([...letters].reverse(), tailRoom).reverse();
  return `${take(letters, columns - 1 - tailRoom).join("")}…${tail.join("")}`;
}

/** A bot's name for a table cell. A long one loses its middle, since names often differ only at the end. */
export function nameCell(name: string, columns = MAX_NAME_WIDTH): string {
  return shorten(plain(name), columns, "middle");
}

/** Breaks a paragraph between words. Only for a terminal: in a file, a sentence is easier to find on one line. */
export function wrap(text: string, indent = ""): string {
  if (!process.stdout.isTTY) return text;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === 0) lines.push(word);
    else if (widthOf(longer) < Math.min(pageWidth(), 110)) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

/** A number with its sign, such as "+12.5". What rounds to zero has none. */
export function signed(value: number, decimals = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value > 0 ? "+" : "-"}${digits}`;
}

/** A path as the user would type it: relative, if it lies under the working directory. */
export function showPath(path: string): string {
  const fromHere = relative("", path) || ".";
  return fromHere.startsWith("..") || isAbsolute(fromHere) ? resolve(path) : fromHere;
}

/** Joins the parts that have anything to say, with a blank line between each two. */
export function paragraphs(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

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
