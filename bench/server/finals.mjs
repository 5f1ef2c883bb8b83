import { accepted, GAMES, poll, secondsSince, starter, withContest } from "./contest.mjs";

/** The default finals of 40 Python starters, from the organiser's request to the result. */
export async function finals(report) {
  for (const [game, title] of Object.entries(GAMES)) {
    await withContest(game, async ({ admin, join }) => {
      await Promise.all(
        (await join(40)).map(async (entrant) =>
          accepted(entrant, await entrant.upload(...starter(game, "py", entrant.name)), { everyMs: 2000 }),
        ),
      );
      // The estimate comes from the ladder, as it does in a contest that has run for a while.
      const isRated = async () =>
        (await admin.get("/api/ladder")).standings.every(({ matches }) => matches > 1);
      await poll(isRated, { everyMs: 1000 });
      const { finalsPlan } = await admin.get("/api/admin");
      const start = performance.now();
      await admin.post("/api/admin/finals");
      await poll(async () => (await admin.get("/api/finals")).status === "done", { everyMs: 500 });
      const seconds = secondsSince(start);
      const { standings, progress, format } = await admin.get("/api/finals");
      if (standings.length !== 40 || standings.some(({ forfeits }) => forfeits > 0))
        throw new Error("a bot was left out or forfeited, so the timing means nothing");
      report(`${title} finals of 40, ${format}, ${progress.total} matches`, seconds, "s", 300);
      report(`${title} finals of 40: the estimate`, finalsPlan.seconds, "s");
    });
  }
}
