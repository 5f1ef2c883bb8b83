/**
 * The replay viewer as a widget for your own page. Importing it needs no DOM; mounting it does.
 *
 * @module @arena/viewer
 */
export { type MatchSoFar, type MountOptions, mountViewer, type Viewer } from "./mount/mount";
