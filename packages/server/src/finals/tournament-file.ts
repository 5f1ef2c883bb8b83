import { basename } from "node:path";
import { formatTimeControl } from "@arena/game";
import { setup } from "../threads/worker";
import type { Finalist } from "./record";

/** Where a finalist's upload lies beside the tournament's file. Names are never paths. */
export function entryOf({ account, path }: Pick<Finalist, "account" | "path">): string {
  return `entries/${account}/${basename(path)}`;
}

/** The keys of a file with which `arena tournament` plays these entries as the contest does. */
export function tournamentKeys(entries: readonly Pick<Finalist, "account" | "path" | "name">[]) {
  const { game, settings, time, memoryMb, isolation } = setup.run;
  return {
    game: typeof game === "string" ? game : game.name,
    entries: entries.map(entryOf),
    time: typeof time === "string" ? time : formatTimeControl(time),
    memory: memoryMb,
    isolation,
    "forfeit-broken": true,
    settings,
    names: Object.fromEntries(entries.map((entry) => [entryOf(entry), entry.name])),
  };
}
