import { Errno, fail } from "./errors";
import type { Machine } from "./machine";

const MAX_PATH_BYTES = 1024;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** The only way that an import reaches a program's memory. Each access is checked. */
export class Pointers {
  constructor(private readonly machine: Machine) {}

  /** The bytes themselves, and no copy. They are good until the program runs again. */
  bytes(pointer: number, length: number): Uint8Array {
    const { buffer } = this.machine.memory;
    const [start, count] = [pointer >>> 0, length >>> 0];
    if (start + count > buffer.byteLength) fail(Errno.BadAddress);
    return new Uint8Array(buffer, start, count);
  }

  /** A structure of this size, for numbers to be read or written. */
  fields(pointer: number, length: number): DataView {
    const { buffer, byteOffset, byteLength } = this.bytes(pointer, length);
    return new DataView(buffer, byteOffset, byteLength);
  }

  /** The same, with every field set to 0. */
  cleared(pointer: number, length: number): DataView {
    this.bytes(pointer, length).fill(0);
    return this.fields(pointer, length);
  }

  get32(pointer: number): number {
    return this.fields(pointer, 4).getUint32(0, true);
  }

  set32(pointer: number, ...values: number[]): void {
    const fields = this.fields(pointer, 4 * values.length);
    for (const [index, value] of values.entries()) fields.setInt32(4 * index, value, true);
  }

  set64(pointer: number, value: number | bigint): void {
    this.fields(pointer, 8).setBigUint64(0, BigInt(value), true);
  }

  /** Writes text with a zero after it, and gives the bytes that took. */
  setText(pointer: number, text: string, room = Number.POSITIVE_INFINITY): number {
    const bytes = encoder.encode(`${text}\0`);
    if (bytes.length > room) fail(Errno.TooSmall);
    this.bytes(pointer, bytes.length).set(bytes);
    return bytes.length;
  }

  /** A path of this length, or else one that ends with a zero. */
  path(pointer: number, length?: number): string {
    const room = Math.min(MAX_PATH_BYTES + 1, this.machine.memory.buffer.byteLength - (pointer >>> 0));
    const count = (length ?? this.bytes(pointer, Math.max(1, room)).indexOf(0)) >>> 0;
    if (count > MAX_PATH_BYTES) fail(Errno.NameTooLong);
    this.machine.charge(2000 + 100 * count);
    return decoder.decode(this.bytes(pointer, count));
  }
}
