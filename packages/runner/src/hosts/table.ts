import { formatReplay, type Game, InputError, type RecordedAction, type TimeControl } from "@arena/game";
import {
  assembleReplay,
  bySeat,
  type Course,
  playTurns,
  SEATS,
  splitSeed,
  withLogEnd,
} from "@arena/game/internal";
import { describeThrown } from "@arena/game/internal/text";
import type { Reply, Setup, Task } from "../execute/messages";
import { Clock } from "./clock";
import { ContextHost } from "./context-host";
import { findBot, sourceLine } from "./javascript";
import { withMemoryNamed } from "./out-of-memory";
import { ProcessHost } from "./process-host";
import { Realms } from "./realm";
import type { SeatHost } from "./seat-host";
import { Slot } from "./slots";
import type { Supervision } from "./supervisor-link";
import { traceOf } from "./trace";

/** Where a process plays its matches, one at a time. */
export class Table {
  readonly #actions = bySeat((): RecordedAction[] => []);
  readonly #realms = new Realms();

  constructor(
    private readonly game: Game,
    private readonly setup: Pick<Setup, "gameFile" | "settings" | "time" | "memoryMb" | "launches">,
    private readonly supervisor: Supervision,
    /** The clock that is enforced. Bots and replays are told of the setup's. */
    private readonly time: TimeControl | null = setup.time,
  ) {}

  perform(task: Task): Reply {
    try {
      return task.kind === "load" ? this.#load(task.hash) : this.#play(task);
    } catch (error) {
      const place = sourceLine(error, this.setup.gameFile);
      if (place)
        return {
          kind: "error",
          message: `the game threw ${describeThrown(error)} (at ${place})`,
          badInput: true,
        };
      const badInput = error instanceof InputError;
      return {
        kind: "error",
        message: String(badInput ? error.message : (Object(error).stack ?? error)),
        badInput,
      };
    }
  }

  #startClock(inContext: readonly boolean[]): Clock {
    return new Clock(this.supervisor.shared, {
      time: this.time,
      maxTurns: this.game.maxTurns(this.setup.settings),
      inContext,
      forgivenMs: (seat, turn, usedMs) =>
        inContext[seat] ? 0 : this.supervisor.call("forgivenMs", seat, turn, usedMs),
    });
  }

  /** Only success counts here: whatever else happens, the bot's own process gives the verdict. */
  #load(hash: string): Reply {
    const bundle = this.setup.launches[hash].bundle as string;
    const clock = this.#startClock([true, true]);
    try {
      const realm = this.#realms.take(bundle);
      clock.before(-1, 0);
      findBot(realm.load(), this.game.name);
      this.#realms.giveBack(bundle, realm, 0);
      if (!realm.needsNode) return { kind: "loaded" };
    } catch {
    } finally {
      clock.stop();
    }
    return { kind: "needs-process", hashes: [hash] };
  }

  #play({ job, inContext, startOnly }: Extract<Task, { kind: "match" }>): Reply {
    const { game } = this;
    const { settings, time, launches } = this.setup;
    const conditions = { settings, time, seed: job.seed, seeds: splitSeed(job.seed) };
    // A bot's start-up must not pay for the supervisor's.
    if (inContext.includes(false) && this.supervisor.shared.flags[Slot.Ticking] === 0)
      this.supervisor.call("wake");
    const clock = this.#startClock(inContext);
    const hosts = bySeat((seat): SeatHost => {
      const { hash, params } = job.players[seat];
      const placement = { game, conditions, seat, params, launch: launches[hash] };
      return inContext[seat]
        ? new ContextHost(placement, placement.launch.bundle as string, this.#realms, clock)
        : new ProcessHost(placement, hash, this.supervisor);
    });

    let course: Course;
    try {
      course = playTurns(game, conditions, hosts, clock, { startOnly, actions: this.#actions });
    } catch (error) {
      clock.stop();
      for (const host of hosts) host.close(0);
      throw error;
    }
    const clocks = clock.stop();
    for (const host of hosts) host.end?.(course);
    const written = bySeat((seat) => hosts[seat].close(clocks[seat].usedMs));

    const doubtful = SEATS.filter((seat) => {
      const host = hosts[seat];
      return (
        host instanceof ContextHost &&
        (host.inDoubt || host.realm.needsNode || course.faults[seat]?.kind === "timeout")
      );
    });
    if (doubtful.length > 0) {
      const needy = doubtful.filter((seat) => (hosts[seat] as ContextHost).realm.needsNode);
      return { kind: "needs-process", hashes: needy.map((seat) => job.players[seat].hash) };
    }

    const faults = bySeat((seat) =>
      withLogEnd(
        withMemoryNamed(course.faults[seat], written[seat].log, this.setup.memoryMb),
        written[seat].log,
      ),
    );
    const keepReplay = job.replay === "always" || (job.replay === "forfeit" && faults.some(Boolean));
    const players = bySeat((seat) => ({ ...job.players[seat], ...written[seat], clock: clocks[seat] }));
    const result = {
      id: job.id,
      turns: course.turns,
      winner: course.winner,
      scores: course.scores,
      faults,
      clocks: bySeat((seat) => {
        const { startupMs, usedMs, slowestMs } = clocks[seat];
        return { startupMs, usedMs, slowestMs };
      }),
      traces: bySeat((seat) => traceOf(course.openings[seat], course.actions[seat])),
      replay: keepReplay
        ? formatReplay(assembleReplay(game, conditions, { ...course, faults }, players))
        : null,
    };
    return { kind: "played", result, parameters: startOnly ? written[0].parameters : [] };
  }
}
