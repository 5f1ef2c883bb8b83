import { boulders } from "@arena/bots";
import { parseReplay } from "@arena/game";
import { type OpenSession, openSession, snapshotBot } from "@arena/runner";
import { afterAll } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { SHORT, withEnv } from "./support";

/** Adds a bot and gives its hash, or throws the reason why it is rejected. */
export async function add(session, bot, load = false) {
  const verdict = await session.add(bot, { load, start: false });
  if (!verdict.ok) throw new Error(verdict.reason);
  return verdict.hash;
}

/** The replay of each seed. */
export async function playIn(session, hashes, seeds) {
  const players = hashes.map((hash) => ({ name: "bot", hash, params: {} }));
  const jobs = seeds.map((seed, id) => ({ id, seed, players, replay: "always" }));
  const replays = [];
  for await (const { id, replay } of session.play(jobs)) replays[id] = parseReplay(replay);
  return replays;
}

function placeOf(bot) {
  if (Array.isArray(bot)) return { bot: bot[0], cwd: bot[1] };
  const files = typeof bot === "string" ? { "bot.ts": bot } : bot;
  return { bot: Object.keys(files)[0].split("/")[0], cwd: folderWith(files) };
}

/**
 * One session for a group of tests, by default of short Boulders matches. It opens, under `env`, when it is first used.
 * Only with `load` is a bot tried before its match, as a run does.
 * A bot is a house bot's name, a TypeScript source, `[entry, cwd]`, or files of which the first is in the entry.
 *
 * @returns A function that plays two bots and gives the replays, or throws the reason why one is rejected. Its `seat`
 * gives only the first seat of one match.
 */
export function sharedSession({ env = {}, load = false, ...options } = {}) {
  const contest = { game: boulders, settings: SHORT, jobs: 1, ...options };
  const houseBots = new Map();
  let opening: Promise<OpenSession> | undefined;
  afterAll(async () => (await opening)?.close());

  async function play(first, second = "constant", seeds = ["0"]) {
    opening ??= withEnv(env, () => openSession(contest));
    const session = await opening;
    const guests = [];
    async function hashOf(bot) {
      if (typeof bot === "string" && bot in contest.game.houseBots) {
        if (!houseBots.has(bot)) houseBots.set(bot, await add(session, bot));
        return houseBots.get(bot);
      }
      guests.push(await add(session, await snapshotBot({ ...contest, ...placeOf(bot) }), load));
      return guests.at(-1);
    }
    const replays = await playIn(session, [await hashOf(first), await hashOf(second)], seeds);
    for (const hash of guests) await session.drop(hash);
    return replays;
  }

  return Object.assign(play, { seat: async (bot, opponent) => (await play(bot, opponent))[0].players[0] });
}
