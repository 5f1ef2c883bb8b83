/** A limit that the kernel enforces looks like any other crash, so a driver that sees its runtime's sign says this. */
export function outOfMemory(memoryMb: number): string {
  return `It seems to have run out of memory: the limit is ${memoryMb} MB.`;
}
