import { InputError, type Match, type Seat } from "@arena/game";
import type { Encoding } from "@arena/games";

/** My score, theirs, 1 if the match is over, and 1, 0 or -1 for a win, a draw or a loss. */
const STATUS_LENGTH = 4;
const MAX_BYTES = 256 * 2 ** 20;

/** How many numbers a shape holds. */
function sizeOf(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}

/** The learner's seats as Python has them: a row of numbers for what each sees, and a row for its action. */
export class Rows {
  /** Every row's status as 64-bit floats, and then every row's observation as 32-bit ones. */
  readonly bytes: Uint8Array;
  readonly #statuses: Float64Array;
  readonly #observations: Float32Array;
  readonly #observationLength: number;
  readonly #actionLength: number;
  /** What each row was last shown. */
  readonly #views: unknown[] = [];

  constructor(
    private readonly encoding: Encoding,
    count: number,
  ) {
    this.#observationLength = encoding.fields.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
    this.#actionLength = sizeOf(encoding.action.shape);
    const length = count * (8 * STATUS_LENGTH + 4 * this.#observationLength);
    if (length > MAX_BYTES)
      throw new InputError("one step's observations are past the limit of 256 MB.", "too-large");
    this.bytes = new Uint8Array(length);
    this.#statuses = new Float64Array(this.bytes.buffer, 0, count * STATUS_LENGTH);
    this.#observations = new Float32Array(this.bytes.buffer, this.#statuses.byteLength);
  }

  write(row: number, match: Match, seat: Seat): void {
    const { scores, result } = match;
    const at = row * STATUS_LENGTH;
    this.#statuses[at] = scores[seat];
    this.#statuses[at + 1] = scores[1 - seat];
    this.#statuses[at + 2] = result ? 1 : 0;
    this.#statuses[at + 3] = result?.winner === seat ? 1 : result?.winner === 1 - seat ? -1 : 0;
    this.#views[row] = match.view(seat);
    this.encoding.observe(this.#views[row], this.#observations, row * this.#observationLength);
  }

  /** A row's part of `choices`, as an action of the game. */
  action(row: number, choices: Int32Array): unknown {
    return this.encoding.act(this.#views[row], choices, row * this.#actionLength);
  }
}
