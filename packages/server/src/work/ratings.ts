import { join } from "node:path";
import { fitLadder } from "../ladder/fit";
import { RatingStore, type StoredRating } from "../ladder/queries";
import { Database } from "../storage/database";
import { LAYOUT } from "../storage/folder";
import { TallyStore } from "../store/tallies";
import { setup } from "../threads/worker";
import { VersionStore } from "../versions/queries";

let database: Database | undefined;

function readLadder(from: Database) {
  const versions = new VersionStore(from).active();
  const active = new Set(versions.map(({ version }) => version));
  const tallies = new TallyStore(from);
  return {
    versions,
    active: [...active],
    house: versions.filter(({ isHouse }) => isHouse).map(({ version }) => version),
    last: new Map(new RatingStore(from).all().map((rating) => [rating.version, rating])),
    // A pair of two active versions is taken from its first.
    results: [...active].flatMap((version) =>
      tallies.pairsOf(version).filter(({ a }) => a === version || !active.has(a)),
    ),
  };
}

/** Rates the ladder as the database has it now. Storing the ratings is left to the caller. */
export async function refit(): Promise<StoredRating[]> {
  database ??= await Database.connect(join(setup.folder, LAYOUT.database));
  const from = database;
  const { versions, ...ladder } = from.atOneMoment(() => readLadder(from));
  const ratings = fitLadder(ladder);
  return versions.flatMap(({ version, matches }) => {
    const rating = ratings.get(version);
    return rating ? { version, matches, ...rating } : [];
  });
}
