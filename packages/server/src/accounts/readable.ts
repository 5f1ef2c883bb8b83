// Secrets that people read and type. The pages use this file too.

/** Letters and digits that cannot be mistaken for each other on a projector. */
const READABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

function randomGroup(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(numbers, (number) => READABLE[number % READABLE.length]).join("");
}

export function freshJoinCode(): string {
  return `${randomGroup()} ${randomGroup()}`;
}

export function madeUpPassword(): string {
  return Array.from({ length: 3 }, randomGroup).join("-").toLowerCase();
}
