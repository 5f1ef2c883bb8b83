import { sep } from "node:path";
import type { Writable } from "node:stream";
import type { Fault, RecordedAction, Replay, Seat } from "@arena/game";
import {
  type BotFailure,
  isTimeQuestion,
  MAX_ANSWER_LENGTH,
  recordAction,
  timeLine,
  UnenforcedClock,
} from "@arena/game/internal";
import { causeFirst } from "../../languages/crash-causes";
import { Forfeit, readAnswer } from "../../processes/player/answers";
import { describeExit } from "../../system/exits";
import { runTool } from "../../system/run-tool";
import type { RunOptions } from "../run/options";
import { type RecordedSeat, withRecordedSeat } from "./recorded-seat";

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
  /** True if the bot asked how much time it had left. It may then differ though it has not changed. */
  readsClock?: boolean;
}

/**
 * Feeds a bot what one seat saw in a replay, with the same seed and no time limit, and compares its answers with the
 * recorded ones. The positions stay as recorded even after the bot has played differently. A bot that asks for its
 * time is told what the replay's clock would have left it.
 */
export function rerunBot(options: RerunOptions): Promise<RerunResult> {
  return withRecordedSeat(options, async (seat) => {
    // With no time limit, waiting for each answer would hang on a bot that does not flush. So that is only for one that asks.
    if (!options.replay.players[options.seat].clock?.wasRead) {
      const result = await feed(options, seat, "at once");
      if (!result.readsClock) return result;
      options.onLog?.("[It asks for its time, which the recorded bot did not, so it starts again.]\n");
    }
    return feed(options, seat, "turn by turn");
  });
}

/** Runs the bot once. Fed at once, it cannot be told the time, and is ended if it asks. */
async function feed(
  { replay, seat, signal, onLog }: RerunOptions,
  { rules, bot, input, memoryMb }: RecordedSeat,
  pace: "at once" | "turn by turn",
): Promise<RerunResult> {
  const { opening, actions } = replay.players[seat];
  // All the lines but the greeting, the start and the end are turns.
  const turnCount = input.length - 3;
  const result: RerunResult = { turns: 0, difference: null, fault: null };
  const clock = new UnenforcedClock(rules, replay.settings, replay.time);
  let toBot: Writable | undefined;
  let turn = -1;
  let unfinished = "";
  let log = "";
  const fail = (failure: BotFailure): void => {
    result.fault = { kind: failure.kind, turn, message: failure.message };
  };
  const goesOn = (): boolean => !result.fault && !(result.readsClock && pace === "at once");

  const hear = (line: string): void => {
    if (isTimeQuestion(line)) {
      result.readsClock = true;
      toBot?.write(`${timeLine(clock.leftMs(turn))}\n`);
      return;
    }
    clock.endTurn();
    const action = readAnswer(rules, replay.settings, bot, line, turn);
    const problem = action === undefined ? undefined : rules.checkAction(action, replay.settings);
    if (problem) throw new Forfeit({ kind: "illegal", message: problem });
    const played = action === undefined ? null : recordAction(rules, action);
    const recorded = turn < 0 ? opening : actions[turn];
    if (recorded !== undefined && played !== recorded) result.difference ??= { turn, recorded, played };
    result.turns = ++turn;
    toBot?.write(`${input[turn + 2]}\n`);
    if (turn === turnCount) toBot?.end();
  };
  const onOutput = (text: string): boolean => {
    const lines = (unfinished + text).split("\n");
    unfinished = lines[lines.length - 1].length > MAX_ANSWER_LENGTH + 1 ? "" : (lines.pop() as string);
    try {
      for (const line of lines) if (line.trim() !== "" && turn < turnCount && goesOn()) hear(line.trimEnd());
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      fail(error.failure);
    }
    return goesOn();
  };
  const onStart = (stream: Writable): void => {
    toBot = stream;
    stream.write(`${input[0]}\n${input[1]}\n`);
  };

  const exit = await runTool(bot.command, {
    ...(pace === "at once" ? { input: `${input.join("\n")}\n` } : { onStart }),
    signal,
    onOutput,
    onErrorOutput(text) {
      log = (log + text).slice(-KEPT_LOG_LENGTH);
      if (pace === "turn by turn" || !result.readsClock) onLog?.(text);
    },
  });
  onOutput("\n");
  if (goesOn() && turn < turnCount) {
    const crash = { log: log.replaceAll(bot.home + sep, ""), exit, wasReady: turn >= 0, memoryMb };
    const message =
      exit.code === null && !exit.signal ? exit.errors : `it ${describeExit(exit)} before answering.`;
    fail({ kind: "crash", message: causeFirst(bot.driver, crash, message) });
  }
  return result;
}
