/**
 * Writes the replay page and the results site. It runs in Node.
 *
 * @module @arena/viewer/node
 */
export { viewerPage } from "./built-pages";
export { type FeedbackOptions, type FeedbackPage, writeFeedback } from "./node/feedback/write-feedback";
export { type ReplayPageOptions, renderReplayPage } from "./node/replay-page";
export type { SiteOptions } from "./node/site-data";
export { writeSite } from "./node/write-site";
