// Reading text and wording messages. All of it works in a browser too.

export { InputError } from "./input-error";
export {
  capitalise,
  countOf,
  describeThrown,
  formatCount,
  formatPlace,
  listSome,
  quote,
  quoteDifference,
} from "./quote";
export { shellLine, shellWord } from "./shell";
export { nearest, suggest } from "./suggest";

/** Orders text the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A quick 32-bit hash that tells texts apart, in a browser too. It is not fit for cryptography. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, UTF-16 shows in the zero halves of its first ASCII characters.
  if (bytes[0] > 0 && bytes[1] === 0 && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] > 0 && bytes[2] === 0) return "utf-16be";
  return "utf-8";
}

/**
 * A text file's content however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark, or
 * failing those the Windows code page for Western Europe. Every line ends in "\n".
 */
export function decodeText(content: Uint8Array | string): string {
  let text: string;
  if (typeof content === "string") text = content;
  else {
    const encoding = encodingOf(content);
    try {
      text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(content);
    } catch {
      text = new TextDecoder("windows-1252").decode(content);
    }
  }
  return text.replace(/^\uFEFF+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}
