import { setTimeout as sleep } from "node:timers/promises";
import { poll, secondsSince, starter, withContest } from "./contest.mjs";
import { openPages } from "./pages.mjs";

const [GAME, ENTRANTS, MINUTE_MS] = ["boulders", 100, 60_000];

/** 100 entrants upload within a minute, half in Python and half in TypeScript, with 300 pages open. */
export function rush(report) {
  return withContest(GAME, async ({ visitor, admin, join }) => {
    const entrants = await join(ENTRANTS);
    const closePages = await openPages([admin, ...entrants, ...entrants, ...Array(99).fill(visitor)]);
    const start = performance.now();
    const uploads = await Promise.all(
      entrants.map(async (entrant, index) => {
        await sleep((index * MINUTE_MS) / ENTRANTS);
        const [source, name] = starter(GAME, index % 2 ? "ts" : "py", entrant.name);
        return { entrant, source, ...(await entrant.upload(source, name)) };
      }),
    );
    const countUnrated = async () => {
      const { standings } = await visitor.get("/api/ladder");
      return uploads.filter(({ id }) => !standings.some((one) => one.version === id && one.matches > 0))
        .length;
    };
    await poll(async () => (await countUnrated()) === 0, { everyMs: 1000 });
    report("100 uploads: from the first until all are rated", secondsSince(start), "s");
    await closePages(report, "100 uploads");

    let lost = 0;
    for (const { entrant, id, source } of uploads)
      if (String(await entrant.get(`/api/versions/${id}/source`)) !== source) lost++;
    report("100 uploads: lost or unrated", lost + (await countUnrated()), "", 0);
  });
}
