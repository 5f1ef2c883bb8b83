import { setMaxListeners } from "node:events";

/** A promise that also fails as soon as `signal` is aborted. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A controller that is also aborted, with the same reason, when one of `signals` is. Abort it when its work is done. */
export function abortedBy(...signals: (AbortSignal | undefined)[]): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  // `AbortSignal.any` would do, but Node 20 never frees what it adds to a long-lived signal.
  for (const signal of signals) {
    if (!signal || controller.signal.aborted) continue;
    const follow = (): void => controller.abort(signal.reason);
    signal.addEventListener("abort", follow);
    controller.signal.addEventListener("abort", () => signal.removeEventListener("abort", follow));
    if (signal.aborted) follow();
  }
  return controller;
}
