import { setTimeout as sleep } from "node:timers/promises";
import { accepted, GAMES, poll, secondsSince, starter, withContest } from "./contest.mjs";

const LANGUAGES = { py: "Python", ts: "TypeScript" };

/** A new contest's first upload, once its house bots have played each other enough. */
export async function verdict(report) {
  for (const [game, title] of Object.entries(GAMES)) {
    for (const [ending, language] of Object.entries(LANGUAGES)) {
      await withContest(game, async ({ join, idle }) => {
        const [entrant] = await join(1);
        await idle();
        await sleep(2000);
        const start = performance.now();
        const version = await entrant.upload(...starter(game, ending, entrant.name));
        await accepted(entrant, version);
        report(`${title} in ${language}: the verdict`, secondsSince(start), "s", 3);
        await poll(async () => (await entrant.get(`/api/versions/${version.id}`)).rating);
        report(`${title} in ${language}: the first rating`, secondsSince(start), "s", 15);
      });
    }
  }
}
