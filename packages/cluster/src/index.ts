/**
 * Plays the runner's matches on other machines, through BullMQ on Redis or Valkey. A run is given
 * {@link clusterExecutor}, and every other machine calls {@link runWorker}.
 *
 * @module @arena/cluster
 */
export { type ClusterOptions, clusterExecutor } from "./coordinator/executor";
export type { QueueOptions } from "./redis/address";
export type { WorkerOptions } from "./worker/machine";
export { runWorker } from "./worker/worker";
