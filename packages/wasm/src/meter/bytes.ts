// The pieces of WebAssembly's binary format: LEB128 numbers, names and vectors.
import { InputError } from "@arena/game";

/** The error for a module that cannot be a bot. */
export function refusal(reason: string): InputError {
  return new InputError(reason, "broken-bot");
}

/** i32, i64, f32, f64, v128, funcref, externref and exnref. Any other belongs to garbage collection. */
const VALUE_TYPES = [0x7f, 0x7e, 0x7d, 0x7c, 0x7b, 0x70, 0x6f, 0x69];
export const NO_GARBAGE_COLLECTION =
  "it uses WebAssembly's garbage collection or typed references, whose memory cannot be limited.";

/** Reads a module that the engine has already found valid. */
export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  /** An unsigned number. It also steps over a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes that follow their length, such as a section, a function's body or a name. */
  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  /** Items that follow their count. */
  vector<T>(readItem: (index: number) => T): T[] {
    return Array.from({ length: this.number() }, (_, index) => readItem(index));
  }

  valueType(): number {
    const type = this.byte();
    if (!VALUE_TYPES.includes(type)) throw refusal(NO_GARBAGE_COLLECTION);
    return type;
  }
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(Math.floor(value / 128))];
}

/** A constant's operand is signed, so one that is not negative must end with a clear sign bit. */
export function signed(value: number): number[] {
  return value < 64 ? [value] : [(value & 127) | 128, ...signed(Math.floor(value / 128))];
}

export function concat(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export function sized(content: ArrayLike<number>): Uint8Array {
  return concat([unsigned(content.length), content]);
}

export function name(text: string): Uint8Array {
  return sized(new TextEncoder().encode(text));
}

export function vector(items: readonly ArrayLike<number>[]): Uint8Array {
  return concat([unsigned(items.length), ...items]);
}
