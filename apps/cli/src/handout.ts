// The entry of the one-file runner that a handout carries. Node cannot start a process or a thread from inside
// a file, so the command's built files are unpacked once into a private folder, and run from there.
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cacheFolder } from "@arena/runner/internal/launch";
import { remove, rename } from "@arena/support/files";

/** Filled in by the build: a list of the files, their bytes end to end (gzipped, in base64), and a hash of both. */
declare const PACKED: { files: { path: string; size: number }[]; bytes: string; hash: string };

function unpackInto(folder: string): void {
  const bytes = gunzipSync(Buffer.from(PACKED.bytes, "base64"));
  let start = 0;
  for (const { path, size } of PACKED.files) {
    mkdirSync(dirname(join(folder, "dist", path)), { recursive: true });
    writeFileSync(join(folder, "dist", path), bytes.subarray(start, start + size));
    start += size;
  }
}

function unpack(): string {
  const home = join(cacheFolder(), "handouts", PACKED.hash);
  if (existsSync(home)) return home;
  let folder: string;
  try {
    mkdirSync(dirname(home), { recursive: true, mode: 0o700 });
    folder = mkdtempSync(`${home}-`);
  } catch {
    folder = mkdtempSync(join(tmpdir(), "arena-"));
  }
  unpackInto(folder);
  try {
    rename(folder, home);
    return home;
  } catch {
    // The cache cannot be written, or another run was first. This copy serves this run.
    process.on("exit", () => remove(folder));
    return folder;
  }
}

process.env.ARENA_HANDOUT = __filename;
require(join(unpack(), "dist", "arena.cjs"));
