// A module's rules run on the helper's only thread, where a loop would leave Python waiting for ever. A timeout on each
// call would cost far more than the call, so a second thread looks once a second at which call is running.
import { Worker } from "node:worker_threads";
import type { Game } from "@arena/game";
import { RULES_LIMIT_MS } from "@arena/runner/internal";
import { formatMessage } from "./messages";

/** It counts its looks and not the time, in which the machine may have slept. */
const WATCHER = `
const { running, reply, limitSeconds } = require("node:worker_threads").workerData;
let [last, looks] = [0, 0];
setInterval(() => {
  const call = Atomics.load(running, 0);
  looks = call !== 0 && call === last ? looks + 1 : 0;
  last = call;
  if (looks < limitSeconds) return;
  require("node:fs").writeSync(1, reply);
  process.kill(process.pid, "SIGKILL");
}, 1000);`;

/** The same rules. If a call of them does not return, Python is told so, and this process ends. */
export function watchRules(rules: Game): Game {
  const limitSeconds = RULES_LIMIT_MS / 1000;
  const error = `the game ${rules.name} took more than ${limitSeconds} s over one turn. Its rules may be in an endless loop.`;
  const reply = Buffer.concat(formatMessage({ error, code: "bad-game" }));
  // The number of the call that is running, or 0.
  const running = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  new Worker(WATCHER, { eval: true, workerData: { running, reply, limitSeconds } }).unref();

  let calls = 0;
  const watched =
    (method: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown => {
      Atomics.store(running, 0, ++calls);
      try {
        return method(...args);
      } finally {
        Atomics.store(running, 0, 0);
      }
    };
  const members = Object.entries(rules).map(([key, member]) => [
    key,
    typeof member === "function" ? watched(member) : member,
  ]);
  return Object.fromEntries(members);
}
