/** Throws a `RangeError` that names the input, what was expected and what arrived. */
export function refuse(where: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${where}: expected ${expected}, got ${shown}.`);
}

/** Beyond this, rounding errors would outweigh the prior. */
const MAX_COUNT = 1e9;

export function checkCount(where: string, value: number, least = 0): void {
  if (Number.isInteger(value) && value >= least && value <= MAX_COUNT) return;
  refuse(where, `a whole number from ${least} to a billion`, value);
}
