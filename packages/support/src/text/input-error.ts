const BRAND = Symbol.for("arena.InputError");

/**
 * Something that the caller supplied is wrong: a setting, a file, a bot that cannot be built. The message is
 * written for the person who can fix it. Any other exception from an Arena package is a bug in Arena.
 */
export class InputError extends Error {
  /** Always "InputError". */
  override readonly name: string = "InputError";

  /**
   * The kind of problem, such as "folder-in-use", for a program that adds advice of its own or answers with a status.
   * Messages may be reworded, but codes stay. The manual's page on errors lists them, and later releases may add more.
   */
  readonly code: string;

  /**
   * @param message - Where the problem is, what was expected, what arrived and what to do.
   * @param code - The kind of problem. Without one, it is "bad-input".
   */
  constructor(message: string, code = "bad-input") {
    super(message);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Makes `instanceof` hold across copies of this class, which each package and each bundled game may have. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
