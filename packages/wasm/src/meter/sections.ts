import { concat, Reader, unsigned } from "./bytes";

export enum SectionId {
  Custom = 0,
  Type = 1,
  Import = 2,
  Function = 3,
  Table = 4,
  Memory = 5,
  Global = 6,
  Export = 7,
  Start = 8,
  Element = 9,
  Code = 10,
  Data = 11,
  DataCount = 12,
  Tag = 13,
}

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** The order that the format demands, which is not that of the ids. */
const ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11, 0];

/** A valid module's sections. Of the custom ones only the functions' names are kept, for the message of a crash. */
export class Sections extends Map<SectionId, Uint8Array> {
  constructor(module: Uint8Array) {
    super();
    const reader = new Reader(module.subarray(HEADER.length));
    while (!reader.isDone) {
      const [id, content] = [reader.byte(), reader.sized()];
      if (id !== SectionId.Custom || new Reader(content).name() === "name") this.set(id, content);
    }
  }

  /** One that is missing reads as an empty list. */
  open(id: SectionId): Reader {
    return new Reader(this.get(id) ?? Uint8Array.of(0));
  }

  list<T>(id: SectionId, readItem: (reader: Reader, index: number) => T): T[] {
    const reader = this.open(id);
    return reader.vector((index) => readItem(reader, index));
  }

  append(id: SectionId, items: readonly ArrayLike<number>[]): void {
    const reader = this.open(id);
    const count = unsigned(reader.number() + items.length);
    this.set(id, concat([count, reader.bytes.subarray(reader.at), concat(items)]));
  }

  toModule(): Uint8Array<ArrayBuffer> {
    const parts = ORDER.flatMap((id) => {
      const content = this.get(id);
      return content ? [[id, ...unsigned(content.length)], content] : [];
    });
    return concat([HEADER, ...parts]);
  }
}
