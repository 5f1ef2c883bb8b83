// Works out ../bots/dynamite/price-table.ts from the exact solver. Build first; it takes about 15 s.
//   node games/boulders/training/prices.mjs           fails if the table on disk differs
//   node games/boulders/training/prices.mjs --write   replaces it
import { readFileSync, writeFileSync } from "node:fs";
import { solveBoulders } from "@arena/boulders-core";

// The three axes. ../bots/dynamite/prices.ts explains them and the four prices.
const FREE_GAMES = [...new Set(Array.from({ length: 41 }, (_, step) => Math.round(3 ** (step / 5))))];
const LEADS = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 50];
const SHARED = [0, 1, 2, 3, 5, 8, 14, 26, 50];
const STEPS_PER_POINT = 400;
const FIRST_DIGIT = "0".charCodeAt(0);
/** High enough that the leader is sure to blast. */
const HIGH_STAKE = 40;

/** The prices in a game that is followed by the games of `after`. */
function pricesBefore(after, leader, trailer) {
  const base = after.value(leader, trailer, 1);
  return [
    base - after.value(leader - 1, trailer, 1),
    trailer > 0 ? after.value(leader, trailer - 1, 1) - base : 0,
    base + HIGH_STAKE - after.value(leader, trailer, HIGH_STAKE),
    trailer > 0 ? base + HIGH_STAKE - after.value(leader - 1, trailer - 1, HIGH_STAKE) : 0,
  ];
}

/** Two digits in base 64, from "0" to "o", with "~" in place of the backslash. */
function formatPrice(price) {
  const steps = Math.round(price * STEPS_PER_POINT);
  if (!(steps >= 0 && steps < 64 * 64))
    throw new RangeError(`The price ${price} does not fit in two digits.`);
  return String.fromCharCode(FIRST_DIGIT + (steps >> 6), FIRST_DIGIT + (steps & 63)).replaceAll("\\", "~");
}

const rows = FREE_GAMES.flatMap(() => LEADS.map(() => SHARED.map(() => "")));
solveBoulders(FREE_GAMES.at(-1) + SHARED.at(-1), {
  sticks: LEADS.at(-1) + SHARED.at(-1),
  onStep(after) {
    SHARED.forEach((shared, column) => {
      const block = FREE_GAMES.indexOf(after.gamesLeft - shared);
      if (block < 0) return;
      LEADS.forEach((lead, row) => {
        const prices = pricesBefore(after, shared + lead, shared);
        rows[block * LEADS.length + row][column] = prices.map(formatPrice).join("");
      });
    });
  },
});

const source = `// Written by ../../training/prices.mjs. Do not edit.
// biome-ignore-all format: generated

export const FREE_GAMES = [${FREE_GAMES.join(", ")}];
export const LEADS = [${LEADS.join(", ")}];
export const SHARED = [${SHARED.join(", ")}];
export const STEPS_PER_POINT = ${STEPS_PER_POINT};

/** A row for each of FREE_GAMES and LEADS. In it, for each of SHARED, four prices of two digits each. */
export const ROWS = [
${rows.map((row) => `  "${row.join("")}",`).join("\n")}
];
`;

const file = new URL("../bots/dynamite/price-table.ts", import.meta.url);
if (process.argv.includes("--write")) writeFileSync(file, source);
else if (readFileSync(file, "utf8") !== source) {
  console.error("price-table.ts differs from the solver's output. To replace it, pass --write.");
  process.exitCode = 1;
}
