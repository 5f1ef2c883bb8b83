import { packDownload } from "./downloads";
import { playFinals } from "./finals";
import { packKit } from "./kits";
import { keepOnly, playMatch } from "./matches";
import { refit } from "./ratings";
import { readReplayFor } from "./replays";
import { close, open } from "./session";
import { digestZip, readBot, tryBot } from "./trials";

/** All that a thread can be asked to do. */
export const JOBS = {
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
  playFinals,
};

export type Jobs = typeof JOBS;
