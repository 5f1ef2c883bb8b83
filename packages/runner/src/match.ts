import { InputError, type Pair, type Replay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { JobPlayer, Session } from "./execute/executor";
import { openField } from "./field";
import type { RunOptions } from "./run-options";
import { chooseSeed } from "./seed";

/** What {@link runMatch} takes. */
export interface MatchOptions extends RunOptions {
  /** The two bots, in seat order: house bots' names, paths or `cmd:` lines, as `arena match` takes them. */
  bots: readonly string[];
}

/** Plays one match in an open session, for its replay. */
export async function playForReplay(
  session: Session,
  seed: string,
  players: Pair<JobPlayer>,
): Promise<Replay> {
  const seats = bySeat((seat) => ({
    name: players[seat].name,
    hash: players[seat].hash,
    params: players[seat].params,
  }));
  let text = "";
  for await (const { replay } of session.play([{ id: 0, seed, players: seats, replay: "always" }]))
    text = replay ?? "";
  return JSON.parse(text);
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
