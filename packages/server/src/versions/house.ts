import type { Services } from "../core/services";
import type { ActiveVersion, VersionTables } from "./queries";
import type { BotSource } from "./snapshot";

const NO_FILE = { path: null, bytes: 0, sha256: null };

/** Gives each house bot on the ladder an account and an active version, and takes the others off it. */
export function seatHouseBots({ store, config }: Services<VersionTables>): void {
  const { accounts, versions } = store;
  store.transaction(() => {
    for (const { id } of accounts.withRole("house")) accounts.activate(id, null);
    for (const name of config.houseBots) {
      const account = accounts.named(name) ?? accounts.add("house", name, null);
      // An entrant may have taken the name before the game had such a bot.
      if (account.role !== "house") continue;
      const { digest } = config.game.houseBots[name];
      const upload = { account: account.id, digest, fileName: name, ...NO_FILE, receivedAt: Date.now() };
      const version = versions.withDigest(account.id, digest) ?? versions.add(upload, "accepted");
      accounts.activate(account.id, version.id);
    }
  });
}

export function sourceOf({ name, path, bytes, sha256 }: ActiveVersion): BotSource {
  return path === null ? { house: name } : { path, bytes, sha256 };
}
