import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Game } from "@arena/game";
import { formatCount } from "@arena/game/internal/text";
import type { StoredResults } from "@arena/runner";
import { interrupted } from "../interrupt";
import { plain, print, printJson } from "../terminal/print";

/** What `arena report --feedback` does with the results in `folder`. */
export async function reportFeedback(
  folder: string,
  stored: StoredResults,
  { out, game, json }: { out: string; game: Game | undefined; json: boolean | undefined },
): Promise<void> {
  const { writeFeedback } = await import("@arena/viewer/node");
  const readReplay = (path: string) => readFileSync(join(folder, path));
  const pages = await writeFeedback(out, { ...stored, readReplay, game, signal: interrupted });
  if (json) return printJson({ pages: pages.map(({ name, index }) => ({ name, index: resolve(index) })) });
  print(`Wrote ${formatCount(pages.length)} private pages, as ${plain(join(out, "NAME", "index.html"))}.`);
  print("Give each entrant their own folder, and do not publish the rest.");
}
