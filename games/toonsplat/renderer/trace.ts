import { type Game, type Pair, type Replay, resolveSettings, stepReplay } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import {
  type Order,
  type Position,
  type Target,
  type ToonSplatSettings,
  type ToonSplatView,
  toonsplatRules,
  toPoint,
} from "@arena/toonsplat-core";
// The core does not publish its state's type, since only this file looks inside it.
import type { State } from "../../../packages/toonsplat-core/src/game";

/**
 * One team's move queues on every tick of a match, after that tick's orders, in the team's own frame.
 *
 * A queue only grows at its back and shrinks at its front. So each botlet has one list of all the targets that
 * it ever had, and its queue on a tick is a range of that list. Copying the queues on every tick could take
 * gigabytes.
 */
export class QueueHistory {
  /** By botlet. A target is packed as `square * 4 + mode`. */
  readonly #targets: number[][];
  /** By botlet, how many targets the team had accepted when it was last looked at. */
  readonly #seen: Int32Array;
  /** The start and the end of each botlet's range, by tick. */
  readonly #ranges: Int32Array;

  constructor(private readonly settings: ToonSplatSettings) {
    this.#targets = Array.from({ length: settings.botlets }, () => []);
    this.#seen = new Int32Array(settings.botlets);
    this.#ranges = new Int32Array(2 * settings.botlets * (settings.ticks + 1));
  }

  /** Notes a team's queues as those of `tick`. */
  record(tick: number, team: State["teams"][0]): void {
    for (const [botlet, targets] of this.#targets.entries()) {
      const length = team.queueLength(botlet);
      const fresh = Math.min(length, team.accepted(botlet) - this.#seen[botlet]);
      this.#seen[botlet] = team.accepted(botlet);
      for (let index = length - fresh; index < length; index++) {
        targets.push(team.targetSquare(botlet, index) * 4 + team.targetMode(botlet, index));
      }
      const slot = this.#slot(tick, botlet);
      this.#ranges[slot] = targets.length - length;
      this.#ranges[slot + 1] = targets.length;
    }
  }

  /** How many targets a botlet had. */
  length(tick: number, botlet: number): number {
    const slot = this.#slot(tick, botlet);
    return this.#ranges[slot + 1] - this.#ranges[slot];
  }

  /** The first `limit` of them. */
  targets(tick: number, botlet: number, limit: number): Target[] {
    const front = this.#ranges[this.#slot(tick, botlet)];
    return this.#targets[botlet]
      .slice(front, front + Math.min(limit, this.length(tick, botlet)))
      .map((packed) => ({
        ...toPoint(packed >> 2, this.settings.size),
        mode: (packed & 3) as Target["mode"],
      }));
  }

  #slot(tick: number, botlet: number): number {
    return 2 * (tick * this.settings.botlets + botlet);
  }
}

/**
 * Plays a replay's orders. Unlike a view, this copies no queue on any tick.
 *
 * @param visit - Sees the position before each tick, and at the end, as the first seat does. It is one object that
 * changes, so clone what you keep.
 * @returns Both teams' move queues.
 * @throws `InputError` at the first order that the rules refuse.
 */
export function traceReplay(replay: Replay, visit: (position: Position) => void): Pair<QueueHistory> {
  const rules = toonsplatRules as Game<ToonSplatSettings, State, ToonSplatView, readonly Order[]>;
  const settings = resolveSettings(rules, replay.settings);
  const queues = bySeat(() => new QueueHistory(settings));
  const record = ({ position, teams }: State): void => {
    for (const seat of SEATS) queues[seat].record(position.tick, teams[seat]);
  };
  const recording: typeof rules = {
    ...rules,
    // The queues are noted between the orders and the steps.
    resolve(state, ...orders) {
      for (const seat of SEATS) state.teams[seat].obey(orders[seat]);
      record(state);
      rules.resolve(state, [], []);
    },
  };
  record(stepReplay(recording, replay, ({ position }) => visit(position)));
  return queues;
}
