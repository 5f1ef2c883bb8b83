import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { formatReplay, type Game, parseReplay } from "@arena/game";
import { bySeat, privateReplay, withoutMessage } from "@arena/game/internal";
import { type MatchRecord, runTournament, type StoredResults, type TournamentResult } from "@arena/runner";
import { watchPictures } from "@arena/runner/internal";
import { stringify } from "smol-toml";
import { LAYOUT } from "../storage/folder";
import { findExecutor, inContest, loadGame, tell, threadData, untilClosed } from "../threads/worker";
import { uploadFiles } from "../versions/snapshot";
import type { UploadFile } from "../versions/upload-files";
import { FINALS_LAYOUT, type Field, type Finalist } from "./record";
import { gameFiles, tournamentKeys } from "./tournament-file";

/** Larger finals keep only a sample of their replays. With the default format and rounds, none are. */
const MAX_REPLAYS = 20_000;

export interface FinalsOutcome {
  result: TournamentResult;
  /** Those that have a replay. */
  matches: MatchRecord[];
  /** What went wrong in drawing them. */
  drawingFault?: string;
}

type Locate = (...path: string[]) => string;

/** Finds paths in a field's folder. */
function folderOf({ folder }: Field): Locate {
  return (...path) => inContest(LAYOUT.finals, folder, ...path);
}

/** Where a finalist's upload lies beside the tournament's file. Names are never paths. */
const entryOf = ({ account, path }: Finalist): string => `entries/${account}/${basename(path)}`;

/** Gives the finals their own copy of each finalist's upload. @returns The finalists, marked if they have none. */
export async function copyFinalists(field: Field, uploads: readonly UploadFile[]): Promise<Finalist[]> {
  const inFinals = folderOf(field);
  const marked: Finalist[] = [];
  for (const [index, finalist] of field.finalists.entries()) {
    const copy = inFinals(entryOf(finalist));
    await mkdir(dirname(copy), { recursive: true });
    if (!finalist.isLost && (await uploadFiles().isWhole({ ...uploads[index], path: finalist.path })))
      await copyFile(uploadFiles().locate(finalist.path), copy);
    marked.push({ ...finalist, isLost: !existsSync(copy) });
  }
  return marked;
}

function* withoutMessages(matches: Iterable<MatchRecord>): Generator<MatchRecord> {
  for (const match of matches)
    yield { ...match, faults: bySeat((seat) => withoutMessage(match.faults[seat])) };
}

/** One site with all that the bots wrote, as any results folder has, and one with none of it, for the public. */
async function writeSites(
  { result, matches, readReplay }: StoredResults,
  game: Game,
  inFinals: Locate,
): Promise<void> {
  // No other job needs the viewer, so no other thread loads it.
  const { writeSite } = await import("@arena/viewer/node");
  await writeSite(inFinals(FINALS_LAYOUT.results), { result, matches, game, readReplay });
  await writeSite(inFinals(FINALS_LAYOUT.site), {
    result: { ...result, skipped: [] },
    matches: withoutMessages(matches),
    game,
    logs: false,
    readReplay: (path) => formatReplay(privateReplay(parseReplay(readReplay(path)), [])),
  });
}

/** Plays a field as an ordinary tournament, which goes on from its results folder if it was stopped. */
export function playFinals(field: Field, seed: string): Promise<FinalsOutcome> {
  const inFinals = folderOf(field);
  return untilClosed(async (signal) => {
    const drawingFaults: string[] = [];
    const rules = watchPictures((await loadGame()).rules, (fault) => drawingFaults.push(fault));
    const { finalists, format, rounds, stages } = field;
    const keys = tournamentKeys(finalists.map((finalist) => ({ ...finalist, file: entryOf(finalist) })));
    const plan = { format, rounds, stages, seed };
    await writeFile(inFinals(FINALS_LAYOUT.file), stringify({ ...plan, ...keys }));
    for (const [path, content] of await gameFiles()) {
      await mkdir(dirname(inFinals(path)), { recursive: true });
      await writeFile(inFinals(path), content);
    }

    const kept: MatchRecord[] = [];
    const result = await runTournament({
      ...threadData.run,
      ...plan,
      cwd: inFinals(),
      entries: keys.entries,
      names: keys.names,
      forfeitBroken: true,
      out: inFinals(FINALS_LAYOUT.results),
      replays: field.matches <= MAX_REPLAYS ? "all" : "sample",
      executor: await findExecutor(),
      signal,
      onMatch: (_, { done, total }) => tell({ kind: "progress", done, total }),
      async onStored(stored) {
        await writeSites(stored, rules, inFinals);
        for (const match of stored.matches) if (match.replay !== null) kept.push(match);
      },
    });
    return { result, matches: kept, drawingFault: drawingFaults[0] };
  });
}
