import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { replaceFile } from "@arena/support/files";
import { cacheFolder } from "../system/cache-folder";
import { type Fingerprints, findChanged } from "../system/fingerprint";
import { hashOf } from "../system/hash";
import type { BuildContext } from "./driver";

/** What is kept beside a built file. */
export interface BuildRecord {
  warnings?: string;
  /** The files of this machine that the build read. It is used again only while they are unchanged. */
  inputs?: Fingerprints;
}

/**
 * Copies a file from the cache to `path`, or else has `make` write it there, and stores it.
 *
 * @param key - All that is known beforehand to decide the result.
 */
export async function throughCache(
  context: BuildContext,
  key: readonly (string | Uint8Array)[],
  path: string,
  make: () => Promise<BuildRecord>,
): Promise<BuildRecord> {
  // A debugger looks for the sources where they were compiled.
  if (context.debugging) return make();
  // A build from outside the sandbox could have read any file on the machine, so the two never mix.
  const stored = join(cacheFolder(), "builds", hashOf([...key, String(context.sandboxed)]));
  // The record is read first and written last, so it never vouches for a file that is older than itself.
  const recordFile = `${stored}.json`;
  try {
    const record: BuildRecord = JSON.parse(readFileSync(recordFile, "utf8"));
    copyFileSync(stored, path);
    if (findChanged(record.inputs ?? {}) === undefined) return record;
  } catch {
    // The cache does not have it, or not all of it.
  }
  const record = await make();
  context.cachedFiles.push(stored, recordFile);
  try {
    mkdirSync(dirname(stored), { recursive: true, mode: 0o700 });
    replaceFile(stored, (draft) => copyFileSync(path, draft));
    replaceFile(recordFile, (draft) => writeFileSync(draft, JSON.stringify(record)));
  } catch {
    // Without a cache that can be written, the next run builds again.
  }
  return record;
}
