import { formatTimeControl } from "@arena/game";
import { PACKED_GAME_FOLDER, packGame } from "@arena/runner/internal";
import { loadGame, threadData } from "../threads/worker";

export type GameFiles = [path: string, content: string | Uint8Array][];

/** What must lie beside a tournament's file for it to work on another machine. A built-in game needs nothing. */
export async function gameFiles(): Promise<GameFiles> {
  const { game, cwd } = threadData.run;
  return typeof game === "string" ? (await packGame((await loadGame()).package, game, cwd)).files : [];
}

/** The keys of a file with which `arena tournament` plays these entries as the contest does. */
export function tournamentKeys(entries: readonly { file: string; name: string }[]) {
  const { game, settings, time, memoryMb, isolation } = threadData.run;
  return {
    game: typeof game === "string" ? `./${PACKED_GAME_FOLDER}` : game.name,
    entries: entries.map(({ file }) => file),
    time: typeof time === "string" ? time : formatTimeControl(time),
    memory: memoryMb,
    isolation,
    "forfeit-broken": true,
    settings,
    names: Object.fromEntries(entries.map(({ file, name }) => [file, name])),
  };
}
