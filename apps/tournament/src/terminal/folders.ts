import { basename, isAbsolute, relative, resolve } from "node:path";
import type { GameSource } from "@arena/runner";

/** A game's or a bot's name as part of a folder's: "games/My Game.ts" gives "my-game". */
export function folderWord(source: GameSource): string {
  const name = typeof source === "string" ? basename(source).replace(/\.\w+$/, "") : source.name;
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 40) ?? "unnamed"
  );
}

/** A path as the user would type it: relative, if it lies under the working directory. */
export function showPath(path: string): string {
  const fromHere = relative("", path) || ".";
  return fromHere.startsWith("..") || isAbsolute(fromHere) ? resolve(path) : fromHere;
}
