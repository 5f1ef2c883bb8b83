import { setTimeout as sleep } from "node:timers/promises";
import { accepted, GAMES, poll, secondsSince, starter, withContest } from "./contest.mjs";

const LANGUAGES = { py: "Python", ts: "TypeScript" };

/** An entrant's first upload, once the house bots have played each other enough. */
export async function verdict(report) {
  for (const [game, title] of Object.entries(GAMES)) {
    await withContest(game, async ({ admin, join, idle }) => {
      for (const [ending, language] of Object.entries(LANGUAGES)) {
        const [entrant] = await join(1);
        await idle();
        await sleep(2000);
        const start = performance.now();
        const version = await entrant.upload(...starter(game, ending, entrant.name));
        await accepted(entrant, version);
        report(`${title} in ${language}: the verdict`, secondsSince(start), "s", 3);
        await poll(async () => (await entrant.get(`/api/versions/${version.id}`)).rating);
        report(`${title} in ${language}: the first rating`, secondsSince(start), "s", 15);
        const { entrants } = await admin.get("/api/admin/entrants");
        await admin.ask("DELETE", `/api/admin/entrants/${entrants[0].id}`);
      }
    });
  }
}
