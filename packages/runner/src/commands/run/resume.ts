import { resolve } from "node:path";
import { deriveSeed } from "@arena/game/internal";
import { Store } from "../../results/store/store";
import { notify, type RunOptions } from "./options";
import type { PlayContext } from "./play";
import type { Run } from "./prepare";
import { chooseSeed } from "./seed";

/** The seed that a folder's runs go on with, and a hash of the bots that it was first used for. */
interface StoredSeed {
  seed: string;
  bots: string;
}

function settleSeed(options: RunOptions, run: Run, store: Store, fact: string): string {
  const stored = store.fact<StoredSeed>(fact);
  const seed = chooseSeed({ ...options, seed: options.seed ?? stored?.seed });
  const identities = run.groups.flat().map(({ name, hash, params }) => JSON.stringify([name, hash, params]));
  const bots = deriveSeed(...identities.sort());
  if (stored?.seed !== seed) store.setFact(fact, { seed, bots } satisfies StoredSeed);
  else if (stored.bots !== bots && run.contest.isolation === "sandbox") {
    notify(
      options,
      "seed-known",
      "The entries have changed since this folder's seed was first used. An author who has seen that seed or its " +
        "replays could foresee their opponents, so for a contest, start a new folder.",
    );
  }
  return seed;
}

/**
 * Runs `work` with a seed and a place to play, which is backed by the folder `options.out` if there is one.
 *
 * @param seedFact - The name under which the folder remembers the seed.
 */
export async function withResultsFolder<T>(
  options: RunOptions & { out?: string },
  run: Run,
  seedFact: string,
  work: (context: PlayContext, seed: string) => Promise<T>,
): Promise<T> {
  const { out } = options;
  if (out === undefined) return work(run, chooseSeed(options));
  const store = await Store.open(resolve(options.cwd ?? "", out), run.rules.name);
  try {
    return await work({ ...run, store }, settleSeed(options, run, store, seedFact));
  } finally {
    store.close();
  }
}
