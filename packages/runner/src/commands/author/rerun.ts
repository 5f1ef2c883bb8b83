import { sep } from "node:path";
import type { Fault, RecordedAction, Replay, Seat } from "@arena/game";
import { MAX_ANSWER_LENGTH, type Offence, recordAction } from "@arena/game/internal";
import { causeFirst } from "../../languages/crashes";
import { driverNamed } from "../../languages/drivers";
import { Forfeit, readAnswer } from "../../processes/player/answers";
import { describeExit } from "../../system/child-processes";
import { runTool } from "../../system/run-tool";
import type { RunOptions } from "../run/options";
import { withRecordedSeat } from "./recorded-seat";

const KEPT_LOG_LENGTH = 64 * 1024;

/** What {@link rerunBot} takes. */
export interface RerunOptions extends Pick<RunOptions, "game" | "isolation" | "memoryMb" | "cwd" | "signal"> {
  /** The match to feed the bot. */
  replay: Replay;
  /** The bot, as `arena rerun` takes it. It gets the recorded parameters unless it names its own. */
  bot: string;
  /** The seat whose view it gets. */
  seat: Seat;
  /** Hears the bot's log as it is written, uncut. */
  onLog?(text: string): void;
}

/** How a rerun went. */
export interface RerunResult {
  /** How many turns the bot answered. */
  turns: number;
  /** The first answer that differs from the recorded one, or null. */
  difference: {
    /** The turn, or -1 for the opening. */
    turn: number;
    /** The action in the replay. */
    recorded: RecordedAction | null;
    /** The bot's action this time. */
    played: RecordedAction | null;
  } | null;
  /** How the bot failed this time, or null. */
  fault: Fault | null;
}

/**
 * Feeds a bot what one seat saw in a replay, with the same seed and no clock, and compares its answers with the
 * recorded ones. The positions stay as recorded even after the bot has played differently.
 */
export function rerunBot(options: RerunOptions): Promise<RerunResult> {
  return withRecordedSeat(options, async ({ rules, bot, input, memoryMb }) => {
    const { opening, actions } = options.replay.players[options.seat];
    // All the lines but the greeting, the start and the end are turns.
    const turnCount = input.length - 3;
    const result: RerunResult = { turns: 0, difference: null, fault: null };
    let turn = -1;
    let unfinished = "";
    let log = "";
    const fail = (offence: Offence): void => {
      result.fault = { kind: offence.kind, turn, message: offence.message };
    };

    const hear = (line: string): void => {
      const action = readAnswer(rules, bot, line, turn);
      const problem = action === undefined ? undefined : rules.checkAction(action, options.replay.settings);
      if (problem) throw new Forfeit({ kind: "illegal", message: problem });
      const played = action === undefined ? null : recordAction(rules, action);
      const recorded = turn < 0 ? opening : actions[turn];
      if (recorded !== undefined && played !== recorded) result.difference ??= { turn, recorded, played };
      result.turns = ++turn;
    };
    const onOutput = (text: string): boolean => {
      const lines = (unfinished + text).split("\n");
      unfinished = lines[lines.length - 1].length > MAX_ANSWER_LENGTH + 1 ? "" : (lines.pop() as string);
      try {
        for (const line of lines)
          if (line.trim() !== "" && turn < turnCount && !result.fault) hear(line.trimEnd());
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        fail(error.offence);
      }
      return result.fault === null;
    };

    const { signal, onLog } = options;
    const exit = await runTool(bot.command, {
      input: `${input.join("\n")}\n`,
      signal,
      onOutput,
      onErrorOutput(text) {
        log = (log + text).slice(-KEPT_LOG_LENGTH);
        onLog?.(text);
      },
    });
    onOutput("\n");
    if (!result.fault && turn < turnCount) {
      const crash = { log: log.replaceAll(bot.home + sep, ""), exit, wasReady: turn >= 0, memoryMb };
      const message =
        exit.code === null && !exit.signal ? exit.errors : `it ${describeExit(exit)} before answering.`;
      fail({ kind: "crash", message: causeFirst(driverNamed(bot.driver), crash, message) });
    }
    return result;
  });
}
