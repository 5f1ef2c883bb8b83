import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boulders, toonsplat } from "@arena/bots";
import { playgroundFolder } from "@arena/playground";
import { serveContest } from "@arena/server";
import { afterAll } from "vitest";
import { shareBuildsWith } from "../../../test/support/kept-builds";
import { INDEX } from "./browser";

export const JOIN_CODE = "open sesame";
/** Each differs from its game's defaults, so a page that ignored the contest would play other matches. */
export const CONTESTS = {
  toonsplat: { game: toonsplat, settings: { size: 6, botlets: 3, ticks: 20 }, time: "20+0.05" },
  boulders: { game: boulders, settings: { games: 200, practice: true }, time: "20+0.004" },
};

/**
 * Gives a test file a contest of each game, started on first use. The function returned gives the address of a
 * place, which is "from disk" or "under the server". With `time`, the contests play on that clock.
 */
export function usePlaces({ time = undefined } = {}) {
  const servers = new Map();
  const scratch = mkdtempSync(join(tmpdir(), "arena-test-"));
  afterAll(async () => {
    for (const server of servers.values()) await (await server).close();
    rmSync(scratch, { recursive: true });
  });
  const serve = (game) =>
    serveContest({
      ...CONTESTS[game],
      ...(time && { time }),
      dir: join(scratch, game),
      port: 0,
      title: "Class <7b>",
      joinCode: JOIN_CODE,
      passwordCost: [16, 1, 1],
      playground: playgroundFolder,
      // The ladder then has nothing to play.
      houseBots: [],
      quotas: { uploadsPerMinute: 100 },
      isolation: "process",
      jobs: 1,
    }).then((server) => {
      shareBuildsWith(server.dir);
      return server;
    });
  const addressOf = async (place, game) => {
    if (place === "from disk") return pathToFileURL(INDEX);
    if (!servers.has(game)) servers.set(game, serve(game));
    return new URL("/playground/", (await servers.get(game)).localUrl);
  };
  return Object.assign(addressOf, { servers });
}
