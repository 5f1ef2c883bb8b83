import { formatTimeControl } from "@arena/game";
import { threadData } from "../threads/worker";

/** The keys of a file with which `arena tournament` plays these entries as the contest does. */
export function tournamentKeys(entries: readonly { file: string; name: string }[]) {
  const { game, settings, time, memoryMb, isolation } = threadData.run;
  return {
    game: typeof game === "string" ? game : game.name,
    entries: entries.map(({ file }) => file),
    time: typeof time === "string" ? time : formatTimeControl(time),
    memory: memoryMb,
    isolation,
    "forfeit-broken": true,
    settings,
    names: Object.fromEntries(entries.map(({ file, name }) => [file, name])),
  };
}
