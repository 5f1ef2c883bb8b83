import { InputError } from "@arena/game";
import type { Services } from "../core/services";
import { EVERY_MATCH } from "../core/sight";
import type * as jobs from "../ladder/jobs";
import type { LadderTables } from "../ladder/queries";
import { matchLimitMs, Thread } from "../threads/thread";
import type { Version } from "../versions/queries";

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
export async function versionOfBuiltIn(services: Services<LadderTables>, name: string): Promise<Version> {
  const { accounts, versions } = services.store;
  const { id: account, role } = accounts.named(name) ?? accounts.add("house", name);
  // They may have done so before the game had such a bot.
  if (role !== "house") throw new InputError("an entrant has taken its name.");
  const { digest } = services.config.game.houseBots[name];
  const known = versions.withDigest(account, digest);
  if (known) return known;
  const [latest] = versions.of(account, { limit: 1 });
  if (!latest || latest.path !== null || !(await playsAs(services, name, latest)))
    return versions.add({ account, digest, fileName: name, ...NO_FILE, receivedAt: Date.now() }, "accepted");
  versions.replaceCode(latest.id, digest);
  return latest;
}
