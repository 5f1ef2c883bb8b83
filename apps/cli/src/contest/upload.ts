import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { builtInGames } from "@arena/bots";
import { InputError } from "@arena/game";
import { isSource, readOwnFiles, readSourceWithHelpers } from "@arena/runner/internal";
import type { Answer } from "@arena/server/internal/client";
import { megabytes } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { notice } from "../terminal/print";

async function zipOf(files: Record<string, Uint8Array>): Promise<Buffer> {
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  for (const [name, bytes] of Object.entries(files)) zip.addBuffer(Buffer.from(bytes), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** The files of a bot that has several, without the kit and what tools leave there. A lone file gives nothing. */
async function filesToZip(path: string, gameName: string): Promise<Record<string, Uint8Array> | undefined> {
  const game = builtInGames.find(({ name }) => name === gameName);
  if (statSync(path).isDirectory()) {
    const files = await readOwnFiles(game, resolve(path));
    if (Object.keys(files).length === 0) throw new InputError(`the folder ${quote(path)} holds no bot.`);
    return files;
  }
  const files = isSource(path) ? readSourceWithHelpers(game, resolve(path)) : {};
  const helpers = Object.keys(files).filter((name) => name !== basename(path));
  if (helpers.length === 0) return undefined;
  notice(`${basename(path)} goes with what it uses: ${helpers.join(", ")}.`);
  return files;
}

/** A lone file as it is, and anything else as a zip. */
export async function packUpload(path: string, { game, limits }: Answer<"GET /api/contest">): Promise<File> {
  const files = await filesToZip(path, game);
  const zip = files && (await zipOf(files));
  const bytes = zip?.length ?? statSync(path).size;
  if (bytes > limits.uploadBytes) {
    const limit = `this contest takes at most ${Number((limits.uploadBytes / 2 ** 20).toFixed(3))} MB`;
    throw new InputError(`${quote(path)} is ${megabytes(bytes)}, and ${limit}.`);
  }
  const name = basename(resolve(path)) + (zip ? ".zip" : "");
  return new File([new Uint8Array(zip ?? readFileSync(path))], name);
}
