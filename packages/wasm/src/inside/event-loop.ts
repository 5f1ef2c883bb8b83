// Timers, standard input and node:readline, for a script that speaks the protocol itself.
import { Buffer } from "buffer/";
import { EventEmitter } from "eventemitter3";
import { HostCall, host } from "./host-calls";

type Callback = (...args: unknown[]) => void;

const timers = new Map<number, { atMs: number; run(): void }>();
let lastTimer = 0;

export const timerGlobals = {
  setTimeout(callback: Callback, ms = 0, ...args: unknown[]): number {
    timers.set(++lastTimer, { atMs: performance.now() + ms, run: () => callback(...args) });
    return lastTimer;
  },
  setImmediate: (callback: Callback, ...args: unknown[]): number =>
    timerGlobals.setTimeout(callback, 0, ...args),
  clearTimeout: (id: number): void => void timers.delete(id),
};

/** A source of events that can also be read with `for await`. */
class Source extends EventEmitter {
  constructor(
    private readonly item: string,
    private readonly last: string,
  ) {
    super();
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    const waiting: unknown[] = [];
    let [hasEnded, wake] = [false, (): void => {}];
    this.on(this.item, (value) => waiting.push(value) && wake());
    this.on(this.last, () => {
      hasEnded = true;
      wake();
    });
    return (async function* () {
      while (waiting.length > 0 || !hasEnded) {
        if (waiting.length > 0) yield waiting.shift();
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    })();
  }
}

let givesText = false;
export const stdin = Object.assign(new Source("data", "end"), {
  fd: 0,
  resume: () => stdin,
  pause: () => stdin,
  setEncoding() {
    givesText = true;
    return stdin;
  },
});

export function createInterface(): Source {
  const lines = Object.assign(new Source("line", "close"), {
    close() {
      stdin.removeAllListeners();
      lines.emit("close");
    },
    question: (_prompt: string, callback: Callback) => lines.once("line", callback),
  });
  let unfinished = "";
  stdin.on("end", lines.close);
  stdin.setEncoding().on("data", (text: string) => {
    const found = (unfinished + text).split("\n");
    unfinished = found.pop() ?? "";
    for (const line of found) lines.emit("line", line);
  });
  return lines;
}

/** Runs until nothing is left to wait for. A timer comes before input, which would never come while an answer waits. */
export function runEventLoop(): void {
  for (let isOpen = true; ; ) {
    host(HostCall.RunJobs);
    const [next] = [...timers].sort(([, a], [, b]) => a.atMs - b.atMs);
    if (next) {
      timers.delete(next[0]);
      host(HostCall.Sleep, next[1].atMs - performance.now());
      next[1].run();
    } else if (isOpen && stdin.eventNames().length > 0) {
      const text: string = host(HostCall.Read);
      isOpen = text !== "";
      if (isOpen) stdin.emit("data", givesText ? text : Buffer.from(text));
      else stdin.emit("end");
    } else return;
  }
}
