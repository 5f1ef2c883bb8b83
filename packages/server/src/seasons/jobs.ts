import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKED_GAME_FOLDER, packGame } from "@arena/runner/internal";
import { rename } from "@arena/support/files";
import { LAYOUT } from "../storage/folder";
import { inContest, loadGame, threadData } from "../threads/worker";

/** Puts a copy of somebody's own game in the contest's folder, since its file will be edited for the next season. */
export async function copyGame(specifier: string): Promise<void> {
  const game = await loadGame();
  const { files } = await packGame(game.package, specifier, threadData.run.cwd, game.houseBots);
  const draft = inContest(LAYOUT.scratch, "game");
  for (const [path, content] of files) {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), content);
  }
  const copy = inContest(LAYOUT.game, PACKED_GAME_FOLDER);
  if (existsSync(copy)) rename(copy, join(draft, "earlier"));
  rename(join(draft, PACKED_GAME_FOLDER), copy);
}
