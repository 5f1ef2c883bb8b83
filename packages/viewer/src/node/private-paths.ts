// A site is published, and where the organiser keeps things is no part of it.
import type { Fault, Replay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { LeftOut } from "@arena/game/internal/results";

const ROOT = String.raw`(?:[A-Za-z]:[\\/]|\\\\|/(?![\s/]))`;
/** Between quotes, a path may have any spaces. Elsewhere, a folder's name may have one. */
const QUOTED_FOLDERS = new RegExp(String.raw`(?<=(["']))${ROOT}(?:(?!\1)[^\n])*[\\/](?=[^\\/\n]*?\1)`, "g");
const BARE_FOLDERS = new RegExp(
  String.raw`(?<=^|[\s=(:])(?:file://)?${ROOT}(?:[^\s\\/]+(?: [^\s\\/:]+)?[\\/])+`,
  "g",
);
const ENTRY_FOLDERS = new RegExp(String.raw`(?<=^|=|cmd:|git:[^:]+:)(?:${ROOT}|\.\.[\\/])(?:.*[\\/](?=.))?`);

/** Text in which each absolute path is cut down to its last name. */
export function withoutFolders(text: string): string {
  return text.replace(QUOTED_FOLDERS, "").replace(BARE_FOLDERS, "");
}

export function faultWithoutFolders(fault: Fault | null): Fault | null {
  return fault && { ...fault, message: withoutFolders(fault.message) };
}

export function replayWithoutFolders({ players, ...replay }: Replay): Replay {
  return {
    ...replay,
    players: bySeat((seat) => ({ ...players[seat], fault: faultWithoutFolders(players[seat].fault) })),
  };
}

/** An entry and its reason, without the folders that lead to the entry. The folder of one of `bots` stays. */
export function entryWithoutFolders({ entry, reason }: LeftOut, bots: ReadonlySet<string>): LeftOut {
  const folders = (ENTRY_FOLDERS.exec(entry)?.[0] ?? "").split(/(?<=[\\/])/);
  const own = folders.findLastIndex((folder) => bots.has(folder.slice(0, -1)));
  const hidden = folders.slice(0, own < 0 ? undefined : own).join("");
  const cut = (text: string): string =>
    withoutFolders(hidden.length > 1 ? text.replaceAll(hidden, "") : text);
  return { entry: cut(entry), reason: cut(reason) };
}
