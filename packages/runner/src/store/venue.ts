import { resolve } from "node:path";
import { deriveSeed } from "@arena/game/internal";
import type { Field } from "../field";
import type { RunOptions } from "../run-options";
import type { Venue } from "../schedule/play";
import { chooseSeed } from "../seed";
import { Store } from "./store";

/** The seed that a folder's runs go on with, and a hash of the bots that it was first used for. */
interface StoredSeed {
  seed: string;
  bots: string;
}

function settleSeed(options: RunOptions, field: Field, store: Store, fact: string): string {
  const stored = store.fact<StoredSeed>(fact);
  const seed = chooseSeed({ ...options, seed: options.seed ?? stored?.seed });
  const identities = field.groups
    .flat()
    .map(({ name, hash, params }) => JSON.stringify([name, hash, params]));
  const bots = deriveSeed(...identities.sort());
  if (stored?.seed !== seed) store.setFact(fact, { seed, bots } satisfies StoredSeed);
  else if (stored.bots !== bots && field.isolation === "sandbox") {
    options.onNotice?.(
      "The entries have changed since this folder's seed was first used. An author who has seen that seed or its " +
        "replays could foresee their opponents, so for a contest, start a new folder with --out.",
    );
  }
  return seed;
}

/**
 * Runs `work` with a seed and a place to play, which is backed by the folder `options.out` if there is one.
 *
 * @param seedFact - The name under which the folder remembers the seed.
 */
export async function withVenue<T>(
  options: RunOptions & { out?: string },
  field: Field,
  seedFact: string,
  work: (venue: Venue, seed: string) => Promise<T>,
): Promise<T> {
  const { out, signal } = options;
  if (out === undefined) return work({ field, signal }, chooseSeed(options));
  const store = await Store.open(resolve(options.cwd ?? "", out), field.rules.name);
  try {
    return await work({ field, store, signal }, settleSeed(options, field, store, seedFact));
  } finally {
    store.close();
  }
}
