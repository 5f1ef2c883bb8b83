import { join } from "node:path";
import type { GamePackage } from "@arena/game";
import { withoutFolders } from "../../languages/blame";
import { brokenBot, isBotsFault } from "../../languages/errors";
import { withScratchFolder } from "../../system/scratch-folder";
import type { BotLocation } from "../find";
import { readOneBotFolder } from "../folders";
import type { Omission } from "../listing";
import { readOwnFolder } from "../own-files";
import { mainFileOf } from "../take-snapshot";
import { requireNamesIntact } from "./garbled-names";
import { BOT_ZIP, isZip, unpackZip, unwrapped } from "./unpack";

/** Whether a bot is a zip, or a folder that holds just a zip. */
export function isZipped(location: BotLocation): boolean {
  return isZip(mainFileOf(location) ?? "");
}

/** Unpacks one bot's zip into an empty folder, and gives the folder in it that the bot's paths start from. */
export async function unpackBot(
  game: GamePackage,
  zip: string,
  folder: string,
  signal?: AbortSignal,
): Promise<string> {
  const { garbled } = await unpackZip(zip, folder, BOT_ZIP, signal);
  const top = unwrapped(folder);
  if (garbled.length > 0) requireNamesIntact(garbled, readOwnFolder(game, top));
  return top;
}

/** Shows `work` a bot as plain files. A zip is unpacked for that long, and `work` hears what it passed over there. */
export function withUnpacked<T>(
  game: GamePackage,
  location: BotLocation,
  work: (location: BotLocation, passedOver: ReadonlyMap<string, Omission>) => Promise<T>,
): Promise<T> {
  if (!isZipped(location)) return work(location, new Map());
  return withScratchFolder(async (scratch) => {
    const path = await unpackBot(game, mainFileOf(location) as string, scratch);
    try {
      const { main, reason, passedOver } = readOneBotFolder(game, path);
      if (isZip(main)) throw brokenBot(`the zip holds another zip, ${main}, and no bot of its own.`);
      const inside = location.kind === "folder" ? location.main : "";
      const omissions = new Map([...passedOver].map(([name, omission]) => [join(inside, name), omission]));
      return await work({ kind: "folder", path, main, reason }, omissions);
    } catch (error) {
      if (isBotsFault(error)) error.message = withoutFolders(error.message, [path, scratch]);
      throw error;
    }
  });
}
