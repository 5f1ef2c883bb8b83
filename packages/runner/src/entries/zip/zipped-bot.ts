import { join } from "node:path";
import type { GamePackage } from "../../games/game-package";
import { brokenBot } from "../../languages/errors";
import { withScratchFolder } from "../../system/scratch-folder";
import type { BotLocation } from "../find";
import { readOneBotFolder } from "../folders";
import type { Omission } from "../listing";
import { mainFileOf } from "../take-snapshot";
import { BOT_ZIP, isZip, unpackZip, unwrapped } from "./unpack";

/** Whether a bot is a zip, or a folder that holds just a zip. */
export function isZipped(location: BotLocation): boolean {
  return isZip(mainFileOf(location) ?? "");
}

/** Shows `work` a bot as plain files. A zip is unpacked for that long, and `work` hears what it passed over there. */
export function withUnpacked<T>(
  game: GamePackage,
  location: BotLocation,
  work: (location: BotLocation, passedOver: ReadonlyMap<string, Omission>) => Promise<T>,
): Promise<T> {
  if (!isZipped(location)) return work(location, new Map());
  return withScratchFolder(async (scratch) => {
    await unpackZip(mainFileOf(location) as string, scratch, BOT_ZIP);
    const path = unwrapped(scratch);
    const { main, passedOver } = readOneBotFolder(game, path);
    if (isZip(main)) throw brokenBot(`the zip holds another zip, ${main}, and no bot of its own.`);
    const inside = location.kind === "folder" ? location.main : "";
    const omissions = new Map([...passedOver].map(([name, omission]) => [join(inside, name), omission]));
    return work({ kind: "folder", path, main }, omissions);
  });
}
