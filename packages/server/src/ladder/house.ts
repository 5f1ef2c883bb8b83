import type { Services } from "../core/services";
import { EVERY_MATCH } from "../core/sight";
import { matchLimitMs, Thread } from "../threads/thread";
import type { Version } from "../versions/queries";
import type * as jobs from "./jobs";
import type { LadderTables } from "./queries";

const NO_FILE = { path: null, bytes: 0, sha256: null };
/** How many of a version's latest matches are searched for one to compare with. */
const SEARCHED_MATCHES = 50;

/** Whether a house bot still makes the moves that a version of it made. With no replay to tell by, it is taken to. */
async function playsAs(services: Services<LadderTables>, name: string, { id, account }: Version) {
  const match = services.store.matches
    .list({ of: { account, version: id }, limit: SEARCHED_MATCHES }, EVERY_MATCH)
    .find(({ replay, faults }) => replay && !faults.some(Boolean));
  if (!match?.replay) return true;
  const seat = match.players[0].version === id ? 0 : 1;
  const thread = new Thread<typeof jobs>(services);
  return thread
    .callWithin(matchLimitMs(services), "repeatsMoves", name, match.replay, seat)
    .catch(() => true)
    .finally(() => thread.close());
}

/** Each release bundles a house bot anew. So other code is a new version, which starts afresh, only if it plays otherwise. */
async function versionOf(services: Services<LadderTables>, name: string, account: number): Promise<Version> {
  const { versions } = services.store;
  const { digest } = services.config.game.houseBots[name];
  const known = versions.withDigest(account, digest);
  if (known) return known;
  const [latest] = versions.of(account, { limit: 1 });
  if (!latest || !(await playsAs(services, name, latest)))
    return versions.add({ account, digest, fileName: name, ...NO_FILE, receivedAt: Date.now() }, "accepted");
  versions.replaceCode(latest.id, digest);
  return latest;
}

/** Gives each house bot on the ladder an account and an active version, and takes the others off it. */
export async function seatHouseBots(services: Services<LadderTables>): Promise<void> {
  const { accounts } = services.store;
  const { houseBots } = services.config;
  for (const { id, name } of accounts.withRole("house"))
    if (!houseBots.includes(name)) accounts.activate(id, null);
  for (const name of houseBots) {
    const { id, role } = accounts.named(name) ?? accounts.add("house", name);
    // An entrant may have taken the name before the game had such a bot.
    if (role === "house") accounts.activate(id, (await versionOf(services, name, id)).id);
  }
}
