import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { formatReplay, InputError, parseReplay, type Replay } from "@arena/game";
import { MAX_REPLAY_BYTES } from "@arena/game/internal";
import { describeFileError, readLimited } from "./entries/sources";

/**
 * Reads a replay file and checks its form.
 *
 * @throws `InputError` naming the file and the cause.
 */
export function readReplay(path: string): Replay {
  const content = readLimited(path, path, MAX_REPLAY_BYTES);
  try {
    return parseReplay(content);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/**
 * Writes a replay file, and any missing folders above it. If that fails, an older file of that name is unharmed.
 *
 * @throws `InputError` naming the file and the cause.
 */
export function writeReplay(path: string, replay: Replay): void {
  const unfinished = `${path}.${process.pid}.tmp`;
  let started = false;
  try {
    // A device or a pipe, such as /dev/null, must be written to and not replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      writeFileSync(path, formatReplay(replay));
    else {
      mkdirSync(dirname(path), { recursive: true });
      started = true;
      writeFileSync(unfinished, formatReplay(replay));
      renameSync(unfinished, path);
    }
  } catch (error) {
    if (started) rmSync(unfinished, { force: true });
    throw new InputError(`cannot write the replay to ${path}: ${describeFileError(error)}.`);
  }
}
