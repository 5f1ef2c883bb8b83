/** JavaScript for a bot that is to take this many milliseconds. It leaves the processor to other tests meanwhile. */
export const pause = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;
