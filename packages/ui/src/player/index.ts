// `@arena/ui/player`: opens a match, and plays it back.

export { Card } from "./card";
export { describeFault } from "./forfeits";
export { type Opened, type OpenedMatch, openMatch, openRecording, type Recording } from "./open";
export type { Timekeeper } from "./playback";
export { Player } from "./player";
export { Screening } from "./screening";
