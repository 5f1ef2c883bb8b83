import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";
import { megabytes, readOwnFiles } from "@arena/runner/internal/server";
import type { ContestInfo } from "@arena/server/internal/api";
import { GAMES } from "../games";

export function requireExisting(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false }))
    throw new InputError(`there is no file or folder ${quote(path)}.`);
}

async function zipFolder(folder: string, game: string): Promise<Buffer> {
  const { ZipFile } = await import("yazl");
  const files = await readOwnFiles(
    GAMES.find(({ name }) => name === game),
    resolve(folder),
  );
  if (Object.keys(files).length === 0) throw new InputError(`the folder ${quote(folder)} holds no bot.`);
  const zip = new ZipFile();
  for (const [name, bytes] of Object.entries(files)) zip.addBuffer(Buffer.from(bytes), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** A file as it is, or a folder as a zip without the kit and what tools leave there. */
export async function packUpload(path: string, { game, limits }: ContestInfo): Promise<FormData> {
  const stats = statSync(path);
  const zip = stats.isDirectory() ? await zipFolder(path, game) : undefined;
  const bytes = zip?.length ?? stats.size;
  if (bytes > limits.uploadBytes) {
    const limit = `this contest takes at most ${Number((limits.uploadBytes / 2 ** 20).toFixed(3))} MB`;
    throw new InputError(`${quote(path)} is ${megabytes(bytes)}, and ${limit}.`);
  }
  const form = new FormData();
  const name = basename(resolve(path)) + (zip ? ".zip" : "");
  form.set("file", new Blob([new Uint8Array(zip ?? readFileSync(path))]), name);
  return form;
}
