// What the languages share in saying why a bot's process ended.

const MAX_QUOTED = 300;

/** A limit that the kernel enforces looks like any other crash, so a driver that sees its runtime's sign says this. */
export function outOfMemory(memoryMb: number): string {
  return `It seems to have run out of memory: the limit is ${memoryMb} MB.`;
}

/** An error as the middle of a sentence: its kind, the start of its message, and its place in the bot's source. */
export function describeError(error: string, place?: string): string {
  const short = error.length > MAX_QUOTED ? `${error.slice(0, MAX_QUOTED)}…` : error.replace(/[.:\s]+$/, "");
  return place ? `${short} (at ${place})` : short;
}
