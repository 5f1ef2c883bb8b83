import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { remove } from "@arena/game/internal/files";
import { stringify } from "smol-toml";
import { ZipFile } from "yazl";
import { FINALS_LAYOUT } from "../finals/record";
import type { Download } from "../organiser/download-names";
import { randomKey } from "../secrets";
import { Database } from "../store/database";
import { Fact } from "../store/facts";
import { LAYOUT } from "../store/folder";
import { ReplayStore } from "../store/replays";
import type { State } from "../store/state";
import { VersionStore } from "../store/versions";
import { setup } from "./setup";
import { entrantsCsv, ladderCsv, matchesCsv } from "./tables";
import { entryOf, tournamentKeys } from "./tournament-file";

const inContest = (...path: string[]): string => join(setup.folder, ...path);
const hasFinals = (database: Database): boolean => new Fact<State>(database, "state").get().finals === "done";

function addFolder(zip: ZipFile, folder: string): void {
  for (const path of readdirSync(inContest(folder), { recursive: true, encoding: "utf8" })) {
    const file = inContest(folder, path);
    if (statSync(file).isFile()) zip.addFile(file, join(folder, path));
  }
}

const PACKERS: Record<Download, (zip: ZipFile, database: Database, scratch: string) => Promise<void> | void> =
  {
    entries(zip, database) {
      const entries = new VersionStore(database)
        .active()
        .flatMap(({ path, ...rest }) => (path ? { path, ...rest } : []));
      for (const entry of entries) zip.addFile(inContest(LAYOUT.uploads, entry.path), entryOf(entry));
      zip.addBuffer(Buffer.from(stringify(tournamentKeys(entries))), "tournament.toml");
    },

    tables(zip, database) {
      for (const [name, lines] of Object.entries({
        ladder: ladderCsv,
        entrants: entrantsCsv,
        matches: matchesCsv,
      }))
        zip.addReadStream(Readable.from(lines(database), { objectMode: false }), `${name}.csv`);
      if (!hasFinals(database)) return;
      for (const name of ["standings.csv", "matches.csv"])
        zip.addFile(inContest(LAYOUT.finals, FINALS_LAYOUT.results, name), `finals-${name}`);
    },

    finals: (zip) => addFolder(zip, LAYOUT.finals),

    // The copy of the database says which files belong, so the two agree. Finals that are not over are played again.
    async backup(zip, database, scratch) {
      database.run("VACUUM INTO ?", scratch);
      const copy = await Database.connect(scratch);
      try {
        const uploads = new VersionStore(copy).paths().map((path) => `${LAYOUT.uploads}/${path}`);
        for (const path of uploads) zip.addFile(inContest(path), path);
        for (const path of new ReplayStore(copy, dirname(scratch)).paths())
          if (existsSync(inContest(path))) zip.addFile(inContest(path), path, { compress: false });
        if (hasFinals(copy)) addFolder(zip, LAYOUT.finals);
      } finally {
        copy.close();
      }
      zip.addFile(scratch, LAYOUT.database);
    },
  };

/** Writes a zip to this thread's standard output, as fast as it is read, and ends that. */
export async function packDownload(name: Download): Promise<void> {
  const database = await Database.connect(inContest(LAYOUT.database));
  const scratch = inContest(LAYOUT.scratch, randomKey());
  const zip = new ZipFile();
  try {
    await PACKERS[name](zip, database, scratch);
    zip.end();
    zip.on("error", (error) => zip.outputStream.emit("error", error));
    zip.outputStream.pipe(process.stdout, { end: false });
    await once(zip.outputStream, "end");
    process.stdout.end();
  } finally {
    database.close();
    remove(scratch);
  }
}
