// Waiting, waking and stopping.
export { abortedBy, unlessAborted } from "./abort";
export { mapConcurrently } from "./map-concurrently";
export { Wakeup } from "./wakeup";
