import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { parseReplay } from "@arena/game";
import { type OpenSession, openSession } from "@arena/runner";
import { afterAll, beforeAll, expect } from "vitest";
import { SHORT } from "./support";

/**
 * Opens one session for a group of tests, by default of short Boulders matches.
 *
 * @returns A function that plays two bots, each a house bot's name or a TypeScript source, and gives the replays.
 */
export function sharedSession(options = {}) {
  const hashes = new Map();
  let cwd = "";
  let session: OpenSession;
  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), "arena-test-"));
    session = await openSession({ game: boulders, settings: SHORT, jobs: 1, cwd, ...options });
  });
  afterAll(async () => {
    await session.close();
    rmSync(cwd, { recursive: true });
  });

  async function playerOf(bot) {
    if (!hashes.has(bot)) {
      const isSource = bot.includes(" ");
      if (isSource) writeFileSync(join(cwd, "bot.ts"), bot);
      const verdict = await session.add(isSource ? "bot.ts" : bot, { start: false });
      expect(verdict).toMatchObject({ ok: true });
      hashes.set(bot, verdict.hash);
    }
    return { name: "bot", hash: hashes.get(bot), params: {} };
  }

  return async (first, second = "constant", seeds = ["0"]) => {
    const players = [await playerOf(first), await playerOf(second)];
    const jobs = seeds.map((seed, id) => ({ id, seed, players, replay: "always" }));
    const replays = [];
    for await (const { id, replay } of session.play(jobs)) replays[id] = parseReplay(replay);
    return replays;
  };
}
