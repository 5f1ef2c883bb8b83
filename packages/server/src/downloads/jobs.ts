import { existsSync, readdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { InputError } from "@arena/game";
import type { Database } from "@arena/support/sqlite";
import { PeopleStore } from "../accounts/people";
import { seasonOf } from "../core/season";
import { randomKey } from "../core/secrets";
import type { State } from "../core/state";
import { FINALS_LAYOUT, type FinalsRecord } from "../finals/record";
import { type GameFiles, gameFiles } from "../finals/tournament-file";
import { ReplayStore } from "../matches/replays";
import { seasonFolder } from "../seasons/folders";
import { connectDatabase, Fact } from "../storage/database";
import { LAYOUT } from "../storage/folder";
import { inContest, untilClosed } from "../threads/worker";
import { VersionStore } from "../versions/queries";
import { LargeZip } from "./large-zip";
import type { Download } from "./routes";
import { addEntries, entrantsCsv, ladderCsv, matchesCsv, peopleCsv } from "./tables";

/** Where a backup has the files that the contest was started from. */
const SETUP_FOLDER = "setup";

/** What a download needs besides the contest's folder. */
interface Extras {
  /** The versions whose files are missing or damaged. */
  lost: readonly number[];
  /** The contest's file and what it names: each one's name in a backup, and where it is now. */
  contestFiles: Readonly<Record<string, string>>;
  /** For the entries, what {@link packEntriesGame} gave. */
  game: GameFiles;
}

const hasFinals = (database: Database): boolean => new Fact<State>(database, "state").get().finals === "done";

/** A file that has gone is no reason to withhold the rest. */
function addFile(zip: LargeZip, file: string, name: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) zip.addFile(file, name);
}

function addFolder(zip: LargeZip, folder: string): void {
  if (!existsSync(inContest(folder))) return;
  for (const path of readdirSync(inContest(folder), { recursive: true, encoding: "utf8" }))
    addFile(zip, inContest(folder, path), join(folder, path));
}

/**
 * A copy of a season's database says which files belong, so the two agree. Finals that are not over are played again.
 *
 * @param folder - From the contest's.
 */
async function addSeason(zip: LargeZip, folder: string, lost: readonly number[]): Promise<void> {
  const file = join(tmpdir(), `${randomKey()}.db`);
  const database = await connectDatabase(inContest(folder, LAYOUT.database));
  try {
    database.copyTo(file);
  } finally {
    database.close();
  }
  const copy = await connectDatabase(file);
  try {
    const whole = new VersionStore(copy).uploaded().filter(({ id }) => !lost.includes(id));
    const uploads = whole.map(({ path }) => `${LAYOUT.uploads}/${path}`);
    for (const path of [...uploads, ...new ReplayStore(copy, inContest(folder)).paths()])
      addFile(zip, inContest(folder, path), join(folder, path));
    if (hasFinals(copy)) addFolder(zip, join(folder, LAYOUT.finals));
  } finally {
    copy.close();
  }
  for (const name of [LAYOUT.setAside, LAYOUT.game]) addFolder(zip, join(folder, name));
  zip.addFile(file, join(folder, LAYOUT.database));
}

type Packer = (zip: LargeZip, database: Database, extras: Extras) => Promise<void> | void;

const PACKERS: Record<Download, Packer> = {
  entries(zip, database, { lost, game }) {
    addEntries(zip, database, lost);
    for (const [path, content] of game) zip.add(Buffer.from(content), path);
  },

  tables(zip, database) {
    const tables = {
      ladder: ladderCsv,
      entrants: entrantsCsv,
      matches: matchesCsv,
      ...(new PeopleStore(database).isClass() && { people: peopleCsv }),
    };
    for (const [name, lines] of Object.entries(tables))
      zip.add(Readable.from(lines(database), { objectMode: false }), `${name}.csv`);
    if (!hasFinals(database)) return;
    for (const { folder } of new Fact<FinalsRecord>(database, "finals").get().fields)
      for (const name of ["standings.csv", "matches.csv"]) {
        const file = inContest(LAYOUT.finals, folder, FINALS_LAYOUT.results, name);
        addFile(zip, file, ["finals", folder, name].filter(Boolean).join("-"));
      }
  },

  finals: (zip) => addFolder(zip, LAYOUT.finals),

  async backup(zip, database, { lost, contestFiles }) {
    await addSeason(zip, "", lost);
    for (let number = seasonOf(new Fact<State>(database, "state").get()).number - 1; number > 0; number--) {
      const folder = seasonFolder("", number);
      // One that cannot be read is no reason to withhold the rest, and is kept as it lies.
      if (existsSync(inContest(folder, LAYOUT.database)))
        await addSeason(zip, folder, []).catch(() => addFolder(zip, folder));
    }
    for (const [name, path] of Object.entries(contestFiles)) addFile(zip, path, `${SETUP_FOLDER}/${name}`);
  },
};

/** A game that no longer loads is no reason to withhold the entries. */
export function packEntriesGame(): Promise<GameFiles> {
  return gameFiles().catch((error) => {
    if (error instanceof InputError) return [];
    throw error;
  });
}

/** Writes a zip to this thread's standard output, as fast as it is read, and ends that. */
export function packDownload(name: Download, extras: Extras): Promise<void> {
  return untilClosed(async (signal) => {
    const database = await connectDatabase(inContest(LAYOUT.database));
    const zip = new LargeZip();
    try {
      await PACKERS[name](zip, database, extras);
      await zip.writeTo(process.stdout, signal);
      process.stdout.end();
    } finally {
      database.close();
    }
  });
}
