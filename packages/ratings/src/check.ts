/** Throws a `RangeError` that names the input, what was expected and what arrived. */
export function refuse(where: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${where}: expected ${expected}, got ${shown}.`);
}

export function checkCount(where: string, value: number, least = 0): void {
  if (!Number.isSafeInteger(value) || value < least) refuse(where, `a whole number, ${least} or more`, value);
}
