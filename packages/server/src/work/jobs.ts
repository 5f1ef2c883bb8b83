import { packKit } from "../about/jobs";
import { packDownload } from "../downloads/jobs";
import type { playFinals } from "../finals/jobs";
import { keepOnly, playMatch } from "../ladder/jobs";
import { readReplayFor } from "../matches/jobs";
import { describeGame } from "../options/jobs";
import { close, open } from "../threads/session";
import { loadGame } from "../threads/worker";
import { digestZip, readBot, tryBot } from "../versions/jobs";
import { copyFinalists } from "./finalists";
import { refit } from "./ratings";

/** All that a thread can be asked to do. */
export const JOBS = {
  describeGame,
  open,
  close,
  digestZip,
  readBot,
  tryBot,
  playMatch,
  keepOnly,
  refit,
  readReplayFor,
  packKit,
  packDownload,
  copyFinalists,
  // It loads the viewer, which no other thread needs.
  playFinals: async (...args: Parameters<typeof playFinals>) => {
    await loadGame();
    return (await import("../finals/jobs")).playFinals(...args);
  },
};

export type Jobs = typeof JOBS;
