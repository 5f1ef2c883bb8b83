import { InputError, type Seat } from "@arena/game";
import { type Encoding, type Episode, sizeOf } from "@arena/games";

/** My score, theirs, 1 if the match is over, and 1, 0 or -1 for a win, a draw or a loss. */
const STATUS_LENGTH = 4;
const MAX_BYTES = 256 * 2 ** 20;

/** What Python is sent: a row for each of the learner's seats. */
export class Rows {
  /** Every row's status as 64-bit floats, then every row's observation as 32-bit ones, then any masks as bytes. */
  readonly bytes: Uint8Array;
  readonly #statuses: Float64Array;
  readonly #observations: Float32Array;
  readonly #observationLength: number;
  /** Empty if the encoding has none. */
  readonly #masks: Uint8Array[];

  constructor({ fields, action, mask }: Encoding, count: number) {
    this.#observationLength = fields.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
    const masksAt = count * (8 * STATUS_LENGTH + 4 * this.#observationLength);
    const length = masksAt + (mask ? count * action.choices : 0);
    if (length > MAX_BYTES)
      throw new InputError("one step's observations are past the limit of 256 MB.", "too-large");
    this.bytes = new Uint8Array(length);
    this.#statuses = new Float64Array(this.bytes.buffer, 0, count * STATUS_LENGTH);
    this.#observations = new Float32Array(
      this.bytes.buffer,
      this.#statuses.byteLength,
      count * this.#observationLength,
    );
    this.#masks = Array.from(
      { length: mask ? count : 0 },
      (_, row) => new Uint8Array(this.bytes.buffer, masksAt + row * action.choices, action.choices),
    );
  }

  write(row: number, episode: Episode, seat: Seat): void {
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
