import { InputError, type Seat } from "@arena/game";
import { type Encoding, type Episode, type Observations, sizeOf } from "@arena/games";

/** My score, theirs, 1 if the match is over, and 1, 0 or -1 for a win, a draw or a loss. */
const STATUS_LENGTH = 4;
const MAX_BYTES = 256 * 2 ** 20;

/** The array that observations travel in. Sending them is much of a quick game's step, so it is no wider than they need. */
export function observationArray({
  fields,
  isWhole,
}: Encoding): Int16ArrayConstructor | Float32ArrayConstructor {
  return isWhole && fields.every(({ low, high }) => low >= -(2 ** 15) && high < 2 ** 15)
    ? Int16Array
    : Float32Array;
}

function observationLength({ fields }: Encoding): number {
  return fields.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
}

/** @throws An `InputError` if Python would be given too much at each step. */
export function requireRoom(encoding: Encoding, rows: number): void {
  const maskLength = encoding.mask ? encoding.action.choices : 0;
  if (rows * (8 * STATUS_LENGTH + 4 * observationLength(encoding) + maskLength) > MAX_BYTES)
    throw new InputError("one step's observations are past the limit of 256 MB.", "too-large");
}

/** What Python is sent: a row for each of the learner's seats. */
export class Rows {
  /** Every row's status as 64-bit floats, then every row's observation, then any masks as bytes. */
  readonly bytes: Uint8Array;
  readonly #statuses: Float64Array;
  readonly #observations: Observations;
  readonly #observationLength: number;
  /** Empty if the encoding has none. */
  readonly #masks: Uint8Array[];

  constructor(encoding: Encoding, count: number) {
    const { action, mask } = encoding;
    const Numbers = observationArray(encoding);
    this.#observationLength = observationLength(encoding);
    const masksAt = count * (8 * STATUS_LENGTH + Numbers.BYTES_PER_ELEMENT * this.#observationLength);
    const buffer = new ArrayBuffer(masksAt + (mask ? count * action.choices : 0));
    this.bytes = new Uint8Array(buffer);
    this.#statuses = new Float64Array(buffer, 0, count * STATUS_LENGTH);
    this.#observations = new Numbers(buffer, this.#statuses.byteLength, count * this.#observationLength);
    this.#masks = Array.from(
      { length: mask ? count : 0 },
      (_, row) => new Uint8Array(buffer, masksAt + row * action.choices, action.choices),
    );
  }

  write(row: number, episode: Omit<Episode, "play">, seat: Seat): void {
    const { winner } = episode;
    const at = row * STATUS_LENGTH;
    this.#statuses[at] = episode.score(seat);
    this.#statuses[at + 1] = episode.score((1 - seat) as Seat);
    this.#statuses[at + 2] = winner === undefined ? 0 : 1;
    this.#statuses[at + 3] = winner === seat ? 1 : winner === 1 - seat ? -1 : 0;
    episode.observe(seat, this.#observations, row * this.#observationLength);
    if (row < this.#masks.length) episode.mask?.(seat, this.#masks[row]);
  }
}
