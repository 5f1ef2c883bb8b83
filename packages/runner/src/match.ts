import { InputError, type Pair, type Replay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Job, JobPlayer } from "./execute/executor";
import { type Field, openField } from "./field";
import type { RunOptions } from "./run-options";
import { barePlayer } from "./schedule/fixture";
import { chooseSeed } from "./seed";

/** What {@link runMatch} takes. */
export interface MatchOptions extends RunOptions {
  /** The two bots, in seat order: house bots' names, paths or `cmd:` lines, as `arena match` takes them. */
  bots: readonly string[];
}

/** Plays one match in an open field, for its replay. */
export async function playForReplay(field: Field, seed: string, players: Pair<JobPlayer>): Promise<Replay> {
  const job: Job = { id: 0, seed, players: bySeat((seat) => barePlayer(players[seat])), replay: "always" };
  let result = field.tryAtOnce(job);
  if (!result) for await (result of field.play([job]));
  return JSON.parse(result?.replay ?? "");
}

/**
 * Plays one match. A bot that crashes, runs out of time or moves illegally loses it, with a `fault` in the result.
 *
 * @returns The replay, which holds the result.
 * @throws `InputError` for bad options, or for a bot that cannot be found, built or loaded.
 *
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { runMatch } from "@arena/runner";
 *
 * const replay = await runMatch({ game: boulders, bots: ["random", "champion"], seed: 7 });
 * console.log(replay.winner, replay.players.map((player) => player.score));
 * ```
 */
export async function runMatch(options: MatchOptions): Promise<Replay> {
  if (options.bots?.length !== 2)
    throw new InputError(`a match needs two bots, got ${options.bots?.length ?? 0}.`);
  const seed = chooseSeed(options);
  const field = await openField(options, { groups: [options.bots] });
  try {
    return await playForReplay(
      field,
      seed,
      bySeat((seat) => field.groups[0][seat]),
    );
  } finally {
    await field.close();
  }
}
