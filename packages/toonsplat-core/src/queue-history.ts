import { toPoint } from "./board";
import type { ToonSplatSettings } from "./settings";
import type { Team } from "./team";
import type { Target } from "./view";

/** One team's move queues on every tick of a match, after that tick's orders, in the team's own frame. */
export interface QueueHistory {
  /** How many targets a botlet had. */
  length(tick: number, botlet: number): number;
  /** The first `limit` of them. */
  targets(tick: number, botlet: number, limit: number): Target[];
}

/**
 * A queue only grows at its back and shrinks at its front. So each botlet has one list of all the targets that
 * it ever had, and its queue on a tick is a range of that list. Copying the queues on every tick could take
 * gigabytes.
 */
export class QueueRecorder implements QueueHistory {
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
  record(tick: number, team: Team): void {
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

  length(tick: number, botlet: number): number {
    const slot = this.#slot(tick, botlet);
    return this.#ranges[slot + 1] - this.#ranges[slot];
  }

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
