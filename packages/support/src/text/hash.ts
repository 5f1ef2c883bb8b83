/** A quick 32-bit hash that tells texts apart, in a browser too. It is not fit for cryptography. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
