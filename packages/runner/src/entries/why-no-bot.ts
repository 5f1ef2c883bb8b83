import { join, parse } from "node:path";
import type { GamePackage } from "@arena/game";
import { HANDOUT_FILES, isKitFile } from "../games/kits";
import { languageOf } from "../languages/drivers";
import { list, type Omission } from "./listing";

const MAX_DEPTH = 3;
const SHOWN = 3;

/** A file that may have been meant as a bot. */
interface NearMiss {
  reason: string;
  /** Whether another name is all that it needs. */
  isMisnamed: boolean;
}

function nearMisses(game: GamePackage, folder: string, below = "", depth = 0): NearMiss[] {
  const { others, folders } = list({ game }, join(folder, below));
  const own = [...others].flatMap(([name, { reason, mayBeEntry }]) => {
    const path = join(below, name);
    if (mayBeEntry)
      return { reason: `${path} is ${reason}`, isMisnamed: Boolean(languageOf(parse(name).name)) };
    if (!isKitFile(game, name) || !languageOf(name) || HANDOUT_FILES.includes(name)) return [];
    return { reason: `${path} has the name of a kit file: if it is the bot, rename it`, isMisnamed: true };
  });
  const deeper = depth < MAX_DEPTH ? folders : [];
  return [...own, ...deeper.flatMap((name) => nearMisses(game, folder, join(below, name), depth + 1))];
}

/** What was probably meant as the bot of a folder that has none, and why it is not, in brackets. Or else nothing. */
export function whyNoBot(game: GamePackage, folder: string): string {
  const reasons = nearMisses(game, folder).map(({ reason }) => reason);
  return reasons.length > 0 ? ` (${reasons.slice(0, SHOWN).join("; ")})` : "";
}

/** Why a folder with no bot is passed over. */
export function omitFolder(game: GamePackage, folder: string): Omission {
  return { reason: `a folder with no bot in it${whyNoBot(game, folder)}`, mayBeEntry: true };
}

/** Whether a folder with no bot would have one if a file in it were renamed. */
export function holdsMisnamedBot(game: GamePackage, folder: string): boolean {
  return nearMisses(game, folder).some(({ isMisnamed }) => isMisnamed);
}
