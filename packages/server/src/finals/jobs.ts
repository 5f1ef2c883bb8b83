import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatReplay, parseReplay } from "@arena/game";
import { bySeat, privateReplay, withoutMessage } from "@arena/game/internal";
import { type MatchRecord, runTournament, type StoredResults, type TournamentResult } from "@arena/runner";
import { writeSite } from "@arena/viewer/node";
import { stringify } from "smol-toml";
import { LAYOUT } from "../storage/folder";
import { findExecutor, untilClosed } from "../threads/session";
import { loadGame, setup, tell } from "../threads/worker";
import { FINALS_LAYOUT, type FinalsRecord } from "./record";
import { tournamentKeys } from "./tournament-file";

/** Larger finals keep only a sample of their replays. With the default format and rounds, none are. */
const MAX_REPLAYS = 20_000;

export interface FinalsOutcome {
  result: TournamentResult;
  /** Those that have a replay. */
  matches: MatchRecord[];
}

const inFinals = (...path: string[]): string => join(setup.folder, LAYOUT.finals, ...path);

function* withoutMessages(matches: Iterable<MatchRecord>): Generator<MatchRecord> {
  for (const match of matches)
    yield { ...match, faults: bySeat((seat) => withoutMessage(match.faults[seat])) };
}

/** One site with all that the bots wrote, as any results folder has, and one with none of it, for the public. */
async function writeSites({ result, matches }: StoredResults): Promise<void> {
  const game = (await loadGame()).rules;
  const readReplay = (path: string): string => readFileSync(inFinals(FINALS_LAYOUT.results, path), "utf8");
  await writeSite(inFinals(FINALS_LAYOUT.results), { result, matches, game, readReplay });
  await writeSite(inFinals(FINALS_LAYOUT.site), {
    result: { ...result, skipped: [] },
    matches: withoutMessages(matches),
    game,
    logs: false,
    readReplay: (path) => formatReplay(privateReplay(parseReplay(readReplay(path)), [])),
  });
}

/** Plays the finals as an ordinary tournament, which goes on from its results folder if it was stopped. */
export function playFinals(record: FinalsRecord, seed: string): Promise<FinalsOutcome> {
  return untilClosed(async (signal) => {
    const { finalists, format, rounds, stages } = record;
    const keys = tournamentKeys(finalists);
    const plan = { format, rounds, stages, seed };
    await writeFile(inFinals(FINALS_LAYOUT.file), stringify({ ...plan, ...keys }));

    const kept: MatchRecord[] = [];
    const result = await runTournament({
      ...setup.run,
      ...plan,
      cwd: inFinals(),
      entries: keys.entries,
      names: keys.names,
      forfeitBroken: true,
      out: inFinals(FINALS_LAYOUT.results),
      replays: record.matches <= MAX_REPLAYS ? "all" : "sample",
      executor: await findExecutor(),
      signal,
      onMatch: (_, { done, total }) => tell({ kind: "progress", done, total }),
      async onStored(stored) {
        await writeSites(stored);
        for (const match of stored.matches) if (match.replay !== null) kept.push(match);
      },
    });
    return { result, matches: kept };
  });
}
