import { basename } from "node:path";
import { Readable } from "node:stream";
import { formatRows } from "@arena/support/csv";
import type { Database } from "@arena/support/sqlite";
import { stringify } from "smol-toml";
import { PeopleStore } from "../accounts/people";
import { AccountStore } from "../accounts/queries";
import type { Person } from "../core/account";
import { EVERY_MATCH } from "../core/sight";
import { type FinalsRecord, finalistsOf } from "../finals/record";
import { tournamentKeys } from "../finals/tournament-file";
import { RatingStore } from "../ladder/queries";
import { MatchStore, type StoredMatch } from "../matches/queries";
import { Fact } from "../storage/database";
import { folderNames } from "../versions/file-name";
import { VersionStore } from "../versions/queries";
import { uploadFiles } from "../versions/snapshot";
import type { LargeZip } from "./large-zip";

const PAGE = 2000;

const time = (ms: number): string => new Date(ms).toISOString();

export function ladderCsv(database: Database): Iterable<string> {
  const rows = new RatingStore(database).ladder("live").map((row, index) => ({ rank: index + 1, ...row }));
  const figure = (key: "elo" | "low" | "high") => (row: (typeof rows)[number]) =>
    !row.matches ? null : Math.round(row[key] * 10) / 10;
  return formatRows(rows, {
    rank: ({ rank, matches }) => (matches ? rank : null),
    name: ({ name }) => name,
    house_bot: ({ isHouse }) => isHouse,
    version: ({ versionNumber }) => versionNumber,
    matches: ({ matches }) => matches ?? 0,
    elo: figure("elo"),
    elo_low: figure("low"),
    elo_high: figure("high"),
    ...(rows.some(({ group }) => group !== null) && { group: ({ group }) => group }),
  });
}

/** `finalist` is for those in the finals' field, or before that is fixed, those who would be. */
export function entrantsCsv(database: Database): Iterable<string> {
  const versions = new VersionStore(database);
  const record = new Fact<FinalsRecord>(database, "finals").find();
  const field = record ? finalistsOf(record) : versions.active().filter(({ isFinalist }) => isFinalist);
  const finalists = new Set(field.map(({ account }) => account));
  return formatRows(new AccountStore(database).withRole("entrant").reverse(), {
    id: ({ id }) => id,
    name: ({ name }) => name,
    joined: ({ joinedAt }) => time(joinedAt),
    has_bot: ({ activeVersion }) => Number(activeVersion !== null),
    disqualified: ({ isDisqualified }) => isDisqualified,
    finalist: ({ id }) => Number(finalists.has(id)),
    left_out: ({ isFinalist }) => 1 - isFinalist,
    versions: ({ id }) => versions.uploaded(id).length,
    active_version: ({ activeVersion }) => versions.get(activeVersion ?? 0)?.number ?? null,
  });
}

/** Who is behind each name of the other tables. */
export function peopleCsv(database: Database): Iterable<string> {
  return formatRows(new PeopleStore(database).list(), {
    name: ({ realName, name }) => realName ?? name,
    team: ({ team }) => team,
    group: ({ group }) => group,
    sign_in_name: ({ name }) => name,
    entrant: ({ entry }) => entry,
    last_signed_in: ({ signedInAt }) => (signedInAt === null ? null : time(signedInAt)),
  });
}

function* allMatches(matches: MatchStore): Generator<StoredMatch> {
  for (let page = matches.list({ limit: PAGE }, EVERY_MATCH); page.length > 0; ) {
    yield* page;
    page = matches.list({ before: page[page.length - 1].id, limit: PAGE }, EVERY_MATCH);
  }
}

/** Newest first. */
export function matchesCsv(database: Database): Iterable<string> {
  return formatRows(allMatches(new MatchStore(database)), {
    id: ({ id }) => id,
    kind: ({ kind }) => kind,
    ended: ({ endedAt }) => time(endedAt),
    name_0: ({ players }) => players[0].name,
    name_1: ({ players }) => players[1].name,
    version_0: ({ players }) => players[0].versionNumber,
    version_1: ({ players }) => players[1].versionNumber,
    score_0: ({ scores }) => scores[0],
    score_1: ({ scores }) => scores[1],
    winner: ({ players, winner }) => (winner === null ? null : players[winner].name),
    turns: ({ turns }) => turns,
    fault_0: ({ faults }) => faults[0]?.kind ?? null,
    fault_1: ({ faults }) => faults[1]?.kind ?? null,
    seed: ({ seed }) => seed,
  });
}

/** Every upload under its entrant's name, a table of them, and a file with which to play those on the ladder. */
export function addEntries(zip: LargeZip, database: Database, lost: readonly number[]): void {
  const versions = new VersionStore(database);
  const entrants = new AccountStore(database).withRole("entrant").reverse();
  const people = new PeopleStore(database);
  const nameOf = (person: Person | undefined): string | null => person?.realName ?? person?.name ?? null;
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
    received: ({ receivedAt }) => time(receivedAt),
    status: ({ status }) => status,
    active: ({ isActive }) => Number(isActive),
    disqualified: ({ isDisqualified }) => isDisqualified,
    lost: ({ isLost }) => Number(isLost),
    file: ({ isLost, file }) => (isLost ? null : file),
    ...(people.isClass() && { handed_in_by: ({ person }) => nameOf(people.get(person ?? 0)) }),
  });
  zip.add(Readable.from(table, { objectMode: false }), "versions.csv");
  const playing = whole.filter(({ isActive, isDisqualified }) => isActive && !isDisqualified);
  zip.add(Buffer.from(stringify(tournamentKeys(playing))), "tournament.toml");
}
