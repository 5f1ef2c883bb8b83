import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { formatReplay, InputError, parseReplay, type Replay } from "@arena/game";
import { MAX_REPLAY_BYTES } from "@arena/game/internal";
import { readLimited, replaceFile, writing } from "@arena/support/files";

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
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, "bad-file") : error;
  }
}

/**
 * Writes a replay file, and any missing folders above it. If that fails, an older file of that name is unharmed.
 *
 * @throws `InputError` naming the file and the cause.
 */
export function writeReplay(path: string, replay: Replay): void {
  const write = (to: string): void => writeFileSync(to, formatReplay(replay));
  writing(`the replay to ${path}`, () => {
    // A device or a pipe, such as /dev/null, must be written to and not replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) write(path);
    else {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, write);
    }
  });
}
