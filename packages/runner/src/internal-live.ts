// What the learning package uses of the runner. Like ./internal, it is not public API. It is an entry of its own
// because the command loads all of ./internal at every start.

export { withLiveBot } from "./commands/live";
export type { LiveBot } from "./execute/live/live-bot";
export { writeReplay } from "./results/replay-files";
