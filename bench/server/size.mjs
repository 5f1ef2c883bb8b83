import { setTimeout as sleep } from "node:timers/promises";
import { starter, withContest } from "./contest.mjs";
import { contestWithHistory, GAME } from "./history.mjs";
import { openPages } from "./pages.mjs";

const MATCHES = 1_000_000;

/** 500 entrants, 10,000 versions and 1,000,000 matches: a start, and two minutes of play with 300 pages open. */
export async function size(report) {
  const sourceOf = (index) => starter(GAME, "py", index)[0];
  const dir = await contestWithHistory({ entrants: 500, matches: MATCHES, replays: 60_000, sourceOf });
  await withContest(
    GAME,
    async ({ visitor, admin, signIn, startSeconds, peakMb }) => {
      report("A million matches: the start", startSeconds, "s", 10);
      const before = await visitor.get("/api/ladder");
      if (before.matches < MATCHES) throw new Error("the history is not there, so the figures mean nothing");
      const entrants = await Promise.all(
        Array.from({ length: 20 }, (_, index) => signIn(`entrant ${25 * index}`)),
      );
      const closePages = await openPages([
        admin,
        ...Array(10).fill(entrants).flat(),
        ...Array(99).fill(visitor),
      ]);
      for (const entrant of entrants) {
        await entrant.upload(...starter(GAME, "py", entrant.name));
        await sleep(6000);
      }
      await closePages(report, "A million matches");
      report(
        "A million matches: more played meanwhile",
        (await visitor.get("/api/ladder")).matches - before.matches,
        "",
      );
      report("A million matches: the server process's peak memory", peakMb(), "MB", 400);
    },
    dir,
  );
}
