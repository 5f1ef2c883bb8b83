import { statSync } from "node:fs";
import { basename } from "node:path";
import type { GamePackage } from "../games/game-package";
import { isBuildOutput } from "../languages/drivers";
import { FileSet } from "../languages/file-set";
import { readLimited } from "../system/files";
import { MAX_BOT_BYTES } from "../system/limits";
import { withScratchFolder } from "../system/scratch-folder";
import { isClutter } from "./clutter";
import { BOT_ZIP, isZip, unpackZip, unwrapped } from "./zip/unpack";

function readFolder(game: GamePackage | undefined, folder: string): Record<string, Uint8Array> {
  const files = new FileSet(folder, undefined, () => undefined);
  files.addFolder(folder, (path) => isClutter(game, path) || isBuildOutput(path));
  return files.relativeTo(folder).files;
}

/**
 * The bytes that an author made, by relative path: a lone file, or a folder's or a zip's files without the kit and
 * what tools leave there.
 *
 * @param game - Without it, the kit cannot be told from the rest.
 * @throws An `InputError` for a bad zip, or for more than a bot may hold.
 */
export async function readOwnFiles(
  game: GamePackage | undefined,
  path: string,
): Promise<Record<string, Uint8Array>> {
  if (statSync(path).isDirectory()) return readFolder(game, path);
  if (!isZip(path)) return { [basename(path)]: readLimited(path, basename(path), MAX_BOT_BYTES) };
  return withScratchFolder(async (scratch) => {
    await unpackZip(path, scratch, BOT_ZIP);
    return readFolder(game, unwrapped(scratch));
  });
}
