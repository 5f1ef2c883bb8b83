// An image with a kit in it is mostly the bare one, so the page carries only what differs. The changes are whole numbers
// and then bytes: the image's length, each block's place in the bare image or else NEW, and the new blocks.

const BLOCK_BYTES = 4096;
const NEW = -1;

/** An image ends with whole blocks of memory, so these are counted from its end. */
function blocksOf(bytes: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, index) => {
    const end = bytes.length - index * BLOCK_BYTES;
    return bytes.subarray(Math.max(0, end - BLOCK_BYTES), end);
  });
}

/** @returns Parts to join. */
export function findChanges(bare: Uint8Array, image: Uint8Array): Uint8Array[] {
  const keyOf = (block: Uint8Array): string => Reflect.apply(String.fromCharCode, undefined, block);
  const known = new Map(blocksOf(bare).map((block, index) => [keyOf(block), index]));
  const blocks = blocksOf(image);
  const places = blocks.map((block) => known.get(keyOf(block)) ?? NEW);
  const numbers = Int32Array.of(image.length, ...places);
  return [new Uint8Array(numbers.buffer), ...blocks.filter((_, index) => places[index] === NEW)];
}

export function applyChanges(bare: Uint8Array, changes: Uint8Array): Uint8Array {
  const image = new Uint8Array(new Int32Array(changes.buffer, changes.byteOffset, 1)[0]);
  const [known, blocks] = [bare, image].map(blocksOf);
  const places = new Int32Array(changes.buffer, changes.byteOffset + 4, blocks.length);
  let at = 4 + places.byteLength;
  for (const [index, block] of blocks.entries()) {
    const isNew = places[index] === NEW;
    block.set(isNew ? changes.subarray(at, at + block.length) : known[places[index]]);
    if (isNew) at += block.length;
  }
  return image;
}
