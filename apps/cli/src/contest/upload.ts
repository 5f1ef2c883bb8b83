import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { builtInGames } from "@arena/bots";
import { InputError } from "@arena/game";
import { readFilesToZip } from "@arena/runner/internal";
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

/** A lone file as it is, and anything else as a zip. */
export async function packUpload(path: string, { game, limits }: Answer<"GET /api/contest">): Promise<File> {
  const files = await readFilesToZip(
    builtInGames.find(({ name }) => name === game),
    path,
  );
  if (files && !statSync(path).isDirectory()) {
    const helpers = Object.keys(files).filter((name) => name !== basename(path));
    notice(`${basename(path)} goes with what it uses: ${helpers.join(", ")}.`);
  }
  const zip = files && (await zipOf(files));
  const bytes = zip?.length ?? statSync(path).size;
  if (bytes > limits.uploadBytes) {
    const limit = `this contest takes at most ${Number((limits.uploadBytes / 2 ** 20).toFixed(3))} MB`;
    throw new InputError(`${quote(path)} is ${megabytes(bytes)}, and ${limit}.`);
  }
  const name = basename(resolve(path)) + (zip ? ".zip" : "");
  return new File([new Uint8Array(zip ?? readFileSync(path))], name);
}
