// What the cluster and the command share with the runner. It is not public API, and may change in any release.

export { MAX_MATCHES, MAX_ROUNDS, MAX_STAGES } from "./commands/run/limits";
export { checkIsolation, ISOLATIONS, MAX_CONCURRENCY, MEMORY_MB, resolveConcurrency } from "./execute/limits";
export { sessionClosed, unknownBot } from "./execute/session-errors";
export { startSpareProcess } from "./execute/start-pool-process";
export { withSiteLock } from "./results/site-lock";
export { abortedBy, unlessAborted } from "./system/abort";
export { cacheFolder } from "./system/cache-folder";
export { Wakeup } from "./system/wakeup";
