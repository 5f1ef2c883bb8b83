import { existsSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Finalist } from "../finals/record";
import { entryOf } from "../finals/tournament-file";
import { Database } from "../storage/database";
import { LAYOUT } from "../storage/folder";
import { uploadFiles } from "../threads/session";
import { setup } from "../threads/worker";
import { type UploadedVersion, VersionStore } from "../versions/queries";

/** Gives the finals their own copy of each finalist's upload. @returns The finalists, marked if they have none. */
export async function copyFinalists(finalists: readonly Finalist[]): Promise<Finalist[]> {
  const database = await Database.connect(join(setup.folder, LAYOUT.database));
  const marked: Finalist[] = [];
  try {
    for (const finalist of finalists) {
      const upload = new VersionStore(database).get(finalist.version) as UploadedVersion;
      const copy = join(setup.folder, LAYOUT.finals, entryOf(finalist));
      await mkdir(dirname(copy), { recursive: true });
      if (!finalist.isLost && (await uploadFiles().isWhole({ ...upload, path: finalist.path })))
        await copyFile(uploadFiles().locate(finalist.path), copy);
      marked.push({ ...finalist, isLost: !existsSync(copy) });
    }
    return marked;
  } finally {
    database.close();
  }
}
