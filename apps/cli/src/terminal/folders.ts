import { isAbsolute, parse, relative, resolve } from "node:path";

/** An entry as part of a folder's name: "bots/My Bot.ts@x=1" gives "my-bot". */
export function folderWord(entry: string): string {
  const { name } = parse(entry.replace(/@\w+=.*/, ""));
  const words = name.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? ["bot"];
  return words.slice(0, 4).join("-");
}

/** A path as the user would type it: relative, if it lies under the working directory. */
export function showPath(path: string): string {
  const fromHere = relative("", path) || ".";
  return fromHere.startsWith("..") || isAbsolute(fromHere) ? resolve(path) : fromHere;
}
