import { basename } from "node:path";
import { Readable } from "node:stream";
import { formatRows } from "@arena/support/csv";
import type { Database } from "@arena/support/sqlite";
import { stringify } from "smol-toml";
import type { ZipFile } from "yazl";
import { AccountStore } from "../accounts/queries";
import { tournamentKeys } from "../finals/tournament-file";
import { folderNames } from "../versions/file-name";
import { VersionStore } from "../versions/queries";
import { uploadFiles } from "../versions/snapshot";

/** Every upload under its entrant's name, a table of them, and a file with which to play those on the ladder. */
export function addEntries(zip: ZipFile, database: Database, lost: readonly number[]): void {
  const versions = new VersionStore(database);
  const entrants = new AccountStore(database).withRole("entrant").reverse();
  const folders = folderNames(entrants.map(({ name }) => name));
  const rows = entrants.flatMap(({ id, name, activeVersion, isDisqualified }, index) =>
    versions.uploaded(id).map((version) => ({
      ...version,
      name,
      isDisqualified,
      isActive: version.id === activeVersion,
      isLost: lost.includes(version.id),
      file: `entries/${folders[index]}/v${version.number}/${basename(version.path)}`,
    })),
  );

  const whole = rows.filter(({ isLost }) => !isLost);
  for (const { path, file } of whole) zip.addFile(uploadFiles().locate(path), file);
  const table = formatRows(rows, {
    name: ({ name }) => name,
    version: ({ number }) => number,
    received: ({ receivedAt }) => new Date(receivedAt).toISOString(),
    status: ({ status }) => status,
    active: ({ isActive }) => Number(isActive),
    disqualified: ({ isDisqualified }) => isDisqualified,
    lost: ({ isLost }) => Number(isLost),
    file: ({ isLost, file }) => (isLost ? null : file),
  });
  zip.addReadStream(Readable.from(table, { objectMode: false }), "versions.csv");
  const playing = whole.filter(({ isActive, isDisqualified }) => isActive && !isDisqualified);
  zip.addBuffer(Buffer.from(stringify(tournamentKeys(playing))), "tournament.toml");
}
