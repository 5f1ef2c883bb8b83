import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fillPage, sitePage } from "../built-pages";
import { MatchLists } from "./match-lists";
import { ReplayFiles } from "./replay-files";
import { indexBots, type SiteOptions, toMatchRow, toPageData } from "./site-data";
import { claimSite, MARKER, removeAllBut, writeWhole } from "./site-folder";

/** Writing lets other work run this often, so that a large site does not hold up Ctrl-C. */
const PAUSE_EVERY_MS = 50;

/** A file to open that leads straight into the show, past the overview and its winner. */
const SHOW_PAGE =
  '<!doctype html><meta http-equiv="refresh" content="0; url=../index.html#show"><title>Finals</title>\n';

/**
 * Writes a tournament's results site: `index.html` and the folder `site`, which work from disk and on any static
 * host. Nothing else in `folder` is touched.
 *
 * @returns The path of `index.html`.
 * @throws {@link "@arena/game"!InputError} if `folder` has an `index.html` or a `site` that this did not write.
 *
 * @example
 * ```ts
 * import { readResults } from "@arena/runner";
 * import { writeSite } from "@arena/viewer/node";
 *
 * await writeSite("public", { ...(await readResults("arena-results/boulders")), logs: false });
 * ```
 */
export async function writeSite(folder: string, options: SiteOptions): Promise<string> {
  const { result, logs = true } = options;
  const site = claimSite(folder);
  const indexOf = indexBots(result);
  const replays = new ReplayFiles(site, options);
  const names = result.standings.map(({ name }) => name);
  const lists = new MatchLists(site, names);

  let pausedAt = performance.now();
  for (const match of options.matches) {
    const replay = match.replay === null ? null : replays.add(match, match.replay);
    lists.add(toMatchRow({ ...match, replay }, indexOf, logs));
    if (performance.now() - pausedAt > PAUSE_EVERY_MS) {
      await nextTurn();
      pausedAt = performance.now();
    }
  }

  const index = join(folder, "index.html");
  const data = toPageData(result, logs, lists.close());
  writeWhole(index, fillPage(sitePage, `${result.title ?? result.game} results`, JSON.stringify(data)));
  writeWhole(join(site, "show.html"), SHOW_PAGE);
  replays.removeStale();
  removeAllBut(site, new Set([MARKER, "show.html", "matches", "replays"]));
  return index;
}
