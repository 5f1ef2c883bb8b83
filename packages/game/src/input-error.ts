const BRAND = Symbol.for("arena.InputError");

/**
 * Something that the caller supplied is wrong: a setting, a file, a bot that cannot be built. The message is
 * written for the person who can fix it. Any other exception from an Arena package is a bug in Arena.
 */
export class InputError extends Error {
  /** Always "InputError". */
  override readonly name: string = "InputError";

  /** @param message - Where the problem is, what was expected, what arrived and what to do. */
  constructor(message: string) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Makes `instanceof` hold across copies of this package: its ESM and CommonJS builds, and bundled games. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
