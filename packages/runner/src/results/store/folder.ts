import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { DATABASE_FILE } from "./database";

/** What a finished tournament writes over, and how to know each for ours. The site is `@arena/viewer`'s work. */
const OUTPUTS: Record<string, (path: string, hasDatabase: boolean) => boolean> = {
  "index.html": (path) => readFileSync(path).includes('content="@arena/viewer"'),
  site: (path) =>
    existsSync(join(path, "arena-site.txt")) || readdirSync(path).every((name) => name[0] === "."),
  "standings.csv": (path, hasDatabase) =>
    hasDatabase || readFileSync(path).includes("rank,name,points,wins,"),
  "matches.csv": (path, hasDatabase) => hasDatabase || readFileSync(path).includes("stage,round,name_0,"),
};

/** Refuses before the first match what would otherwise be overwritten, or fail, after the last. */
export function refuseStrangersFiles(folder: string, names: string[] = Object.keys(OUTPUTS)): void {
  const hasDatabase = existsSync(join(folder, DATABASE_FILE));
  for (const name of names) {
    const path = join(folder, name);
    if (!existsSync(path) || OUTPUTS[name](path, hasDatabase)) continue;
    throw new InputError(`${path} exists, and Arena did not write it. Move it.`, "folder-taken");
  }
}
