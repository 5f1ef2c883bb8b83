import { join } from "node:path";
import type { GamePackage } from "../games/game-package";
import { HANDOUT_FILES, isKitFile } from "../games/kits";
import { languageOf } from "../languages/drivers";
import { list } from "./listing";

const MAX_DEPTH = 3;
const SHOWN = 3;

function nearMisses(game: GamePackage, folder: string, below: string, depth: number): string[] {
  const { others, folders } = list(game, join(folder, below));
  const own = [...others].flatMap(([name, { reason, mayBeEntry }]) => {
    const path = join(below, name);
    if (mayBeEntry) return `${path} is ${reason}`;
    const mayBeBot = isKitFile(game, name) && languageOf(name) && !HANDOUT_FILES.includes(name);
    return mayBeBot ? `${path} has the name of a kit file: if it is the bot, rename it` : [];
  });
  const deeper = depth < MAX_DEPTH ? folders : [];
  return [...own, ...deeper.flatMap((name) => nearMisses(game, folder, join(below, name), depth + 1))];
}

/** What was probably meant as the bot of a folder that has none, and why it is not, in brackets. Or else nothing. */
export function whyNoBot(game: GamePackage, folder: string): string {
  const reasons = nearMisses(game, folder, "", 0).slice(0, SHOWN);
  return reasons.length > 0 ? ` (${reasons.join("; ")})` : "";
}
