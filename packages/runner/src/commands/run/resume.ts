import { resolve } from "node:path";
import { deriveSeed } from "@arena/game/internal";
import { formatCount } from "@arena/support/text";
import { confines } from "../../execute/limits";
import { describeDamage } from "../../results/store/damage";
import { describeDamagedReplays } from "../../results/store/replays";
import { ResultsStore } from "../../results/store/store";
import { chooseSeed, notify, type RunOptions } from "./options";
import { OutsideFiles } from "./outside-files";
import type { PlayContext } from "./play";
import type { Run } from "./prepare";

/** The seed that a folder's runs go on with, and a hash of the bots that it was first used for. */
interface StoredSeed {
  seed: string;
  bots: string;
}

function settleSeed(options: RunOptions, run: Run, store: ResultsStore, fact: string): string {
  const stored = store.fact<StoredSeed>(fact);
  const seed = chooseSeed({ ...options, seed: options.seed ?? stored?.seed });
  const identities = run.groups.flat().map(({ name, hash, params }) => JSON.stringify([name, hash, params]));
  const bots = deriveSeed(...identities.sort());
  if (stored?.seed !== seed) store.setFact(fact, { seed, bots } satisfies StoredSeed);
  else if (stored.bots !== bots && confines(run.config.isolation)) {
    notify(
      options,
      "seed-known",
      "The entries have changed since this folder's seed was first used. An author who has seen that seed or its " +
        "replays could foresee their opponents, so for a contest, start a new folder.",
    );
  }
  return seed;
}

function announceReplays({ damagedReplays, unrepeatable }: ResultsStore, { onNotice }: RunOptions): void {
  if (damagedReplays.size > 0) {
    onNotice?.(
      `${describeDamagedReplays([...damagedReplays.values()])} Such a match is played again for its replay.`,
    );
  }
  if (unrepeatable > 0) {
    onNotice?.(
      `${formatCount(unrepeatable)} of the matches that were played again for their replays went ` +
        "differently, as after a timeout. Their stored results stand, without replays.",
    );
  }
}

/**
 * Runs `work` with a seed and a place to play, which is backed by the folder `options.out` if there is one.
 *
 * @param seedFact - The name under which the folder remembers the seed.
 */
export async function withResultsFolder<T>(
  options: RunOptions & { out?: string; againDamaged?: boolean },
  run: Run,
  seedFact: string,
  work: (context: PlayContext, seed: string) => Promise<T>,
): Promise<T> {
  const { out } = options;
  if (out === undefined) return work(run, chooseSeed(options));
  const folder = resolve(options.cwd ?? "", out);
  const store = await ResultsStore.open(folder, run.rules.name, options.againDamaged);
  try {
    if (store.dropped.length > 0) {
      options.onNotice?.(
        `The database was damaged, and those rows are discarded: ${describeDamage(store.dropped)}.`,
      );
    }
    const seed = settleSeed(options, run, store, seedFact);
    const outsideFiles = new OutsideFiles(run, store, options);
    const result = await work({ ...run, groups: outsideFiles.groups, store, outsideFiles }, seed);
    outsideFiles.announce();
    return result;
  } finally {
    store.close();
    announceReplays(store, options);
  }
}
