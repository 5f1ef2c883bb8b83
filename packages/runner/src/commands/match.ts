import type { Replay } from "@arena/game";
import { bySeat, warningsIn } from "@arena/game/internal";
import { badOption } from "../execute/limits";
import type { Job, JobPlayer } from "../processes/job";
import { barePlayer } from "../results/match";
import { chooseSeed, type RunOptions } from "./run/options";
import { type Run, withRun } from "./run/prepare";

/** What {@link runMatch} takes. */
export interface MatchOptions extends RunOptions {
  /** The two bots, in seat order: house bots' names, paths, `git:` entries or `cmd:` lines, as `arena match` takes them. */
  bots: readonly string[];
}

/** Plays one match of a prepared run, for its replay. */
export async function playForReplay(run: Run, seed: string, players: readonly JobPlayer[]): Promise<Replay> {
  const job: Job = { id: 0, seed, players: bySeat((seat) => barePlayer(players[seat])), replay: "always" };
  let text: string | null = null;
  for await (const result of run.session.play([job], run.signal)) text = result.replay;
  return JSON.parse(text ?? "");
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
    throw badOption(`a match needs two bots, got ${options.bots?.length ?? 0}.`);
  const seed = chooseSeed(options);
  const replay = await withRun(options, { groups: [{ entries: options.bots }] }, (run) =>
    playForReplay(run, seed, run.groups[0]),
  );
  for (const { name, log } of replay.players)
    for (const warning of warningsIn(log)) options.onNotice?.(`${name}: ${warning}`);
  return replay;
}
