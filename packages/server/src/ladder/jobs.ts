import { writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { InputError, type Pair, type Seat } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { rerunBot, type Verdict } from "@arena/runner";
import { isBotsFault } from "@arena/runner/internal";
import { remove } from "@arena/support/files";
import type { Database } from "@arena/support/sqlite";
import { randomKey } from "../core/secrets";
import type { Ending } from "../matches/queries";
import { readStoredReplay } from "../matches/replays";
import { connectDatabase } from "../storage/database";
import { LAYOUT } from "../storage/folder";
import { inContest, playOne, session, threadData, untilClosed } from "../threads/worker";
import { type Player, sourceOf, VersionStore } from "../versions/queries";
import { snapshotOf } from "../versions/snapshot";
import { fitLadder } from "./fit";
import { type Cost, RatingStore, type StoredRating, TallyStore } from "./queries";

export interface PlayedMatch extends Ending, Cost {
  /** Its file has been written. */
  replay: { path: string; bytes: number };
}

/** A version that was accepted, but that this machine can no longer build or load. */
interface Unplayable {
  version: number;
  reason: string;
}

/** Versions join the session at their first match. */
const added = new Map<number, Promise<Verdict>>();

async function add(player: Player): Promise<Verdict> {
  try {
    return await (await session()).add(await snapshotOf(sourceOf(player)), { start: false });
  } catch (error) {
    const isOnlyThis = error instanceof InputError && ["missing-program", "lost-upload"].includes(error.code);
    if (!isOnlyThis && !isBotsFault(error)) throw error;
    return { ok: false, step: "build", reason: error.message };
  }
}

async function saveReplay(text: string): Promise<PlayedMatch["replay"]> {
  const [path, bytes] = [`${LAYOUT.replays}/${randomKey()}.json.gz`, gzipSync(text)];
  await writeFile(inContest(path), bytes).catch((error) => {
    remove(inContest(path));
    throw error;
  });
  return { path, bytes: bytes.length };
}

export async function playMatch(
  players: Pair<Player>,
  seed: string = randomKey(),
): Promise<PlayedMatch | Unplayable> {
  for (const player of players) if (!added.has(player.version)) added.set(player.version, add(player));
  const verdicts = await Promise.all(players.map(({ version }) => added.get(version) as Promise<Verdict>));
  const hashes: string[] = [];
  for (const [seat, verdict] of verdicts.entries()) {
    const { version } = players[seat];
    if (!verdict.ok) {
      added.delete(version);
      return { version, reason: verdict.reason };
    }
    hashes.push(verdict.hash);
  }

  const startedAt = performance.now();
  const { turns, winner, scores, faults, clocks, replay } = await playOne({
    seed,
    players: bySeat((seat) => ({ name: players[seat].name, hash: hashes[seat], params: {} })),
    replay: "always",
  });
  const matchMs = performance.now() - startedAt;
  const ownMs = bySeat((seat) => clocks[seat].startupMs + clocks[seat].usedMs);
  return { seed, turns, winner, scores, faults, ownMs, matchMs, replay: await saveReplay(replay as string) };
}

/** Frees every other version. None of those may have a match in flight. */
export async function keepOnly(versions: readonly number[]): Promise<void> {
  const kept = new Set(versions);
  const gone = [...added].filter(([version]) => !kept.has(version));
  for (const [version] of gone) added.delete(version);
  for (const [, adding] of gone) {
    const verdict = await adding;
    if (verdict.ok) await (await session()).drop(verdict.hash);
  }
}

/** Whether a house bot makes the moves that a stored replay has for a seat. */
export function repeatsMoves(bot: string, path: string, seat: Seat): Promise<boolean> {
  return untilClosed(async (signal) => {
    const replay = readStoredReplay(inContest(path));
    const { difference, fault } = await rerunBot({ ...threadData.run, bot, replay, seat, signal });
    return !difference && !fault;
  });
}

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
  const { versions, ...ladder } = await untilClosed(async () => {
    database ??= await connectDatabase(inContest(LAYOUT.database));
    const from = database;
    return from.atOneMoment(() => readLadder(from));
  });
  const ratings = fitLadder(ladder);
  return versions.flatMap(({ version, matches }) => {
    const rating = ratings.get(version);
    return rating ? { version, matches, ...rating } : [];
  });
}
