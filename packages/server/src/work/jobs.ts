import { describeGame } from "../game";
import { packDownload } from "./downloads";
import { copyFinalists } from "./finalists";
import type { playFinals } from "./finals";
import { packKit } from "./kits";
import { keepOnly, playMatch } from "./matches";
import { refit } from "./ratings";
import { readReplayFor } from "./replays";
import { close, open } from "./session";
import { loadGame } from "./setup";
import { digestZip, readBot, tryBot } from "./trials";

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
    return (await import("./finals")).playFinals(...args);
  },
};

export type Jobs = typeof JOBS;
