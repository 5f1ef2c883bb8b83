import type { Shape } from "@arena/game";

const THEME_COLOURS = new Map([
  ["first", "var(--first)"],
  ["second", "var(--second)"],
  ["ink", "var(--text)"],
  ["paper", "var(--box)"],
  ["faint", "var(--line)"],
]);

/** Browsers round the size of a font, so text is set at this size and then scaled. */
export const FONT_SIZE = 40;

export function toCss(colour: string): string {
  return THEME_COLOURS.get(colour) ?? colour;
}

/** @param scale - How many of the element's own units make one of the picture's. */
export function styleOf({ type, fill, stroke, strokeWidth }: Shape, scale = 1) {
  return {
    fill: toCss(fill ?? (stroke || type === "grid" ? "none" : "ink")),
    stroke: toCss(stroke ?? (type === "line" ? "ink" : "none")),
    strokeWidth: `${strokeWidth === undefined ? 2 : strokeWidth * scale}px`,
    "--stroke-scaling": strokeWidth === undefined ? "non-scaling-stroke" : "none",
  };
}
