import { sep } from "node:path";
import type { Writable } from "node:stream";
import type { Fault, RecordedAction, Replay, Seat } from "@arena/game";
import {
  type BotFailure,
  Exchange,
  GRACE_MS,
  MAX_ANSWER_LENGTH,
  recordAction,
  UnenforcedClock,
} from "@arena/game/internal";
import { noAnswer } from "../../processes/process-failures";
import { LineSplitter } from "../../system/lines";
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
  { briefing, bot, input, turns, memoryMb }: RecordedSeat,
  pace: "at once" | "turn by turn",
): Promise<RerunResult> {
  const { game, settings } = briefing;
  const { opening, actions } = replay.players[seat];
  const result: RerunResult = { turns: 0, difference: null, fault: null };
  const clock = new UnenforcedClock(briefing);
  const exchange = new Exchange(briefing, bot, clock);
  const lines = new LineSplitter(MAX_ANSWER_LENGTH);
  let toBot: Writable | undefined;
  let log = "";
  const enough = new AbortController();
  let grace: NodeJS.Timeout | undefined;
  const fail = ({ kind, message }: BotFailure): void => {
    result.fault = { kind, turn: clock.turn, message };
  };
  const goesOn = (): boolean => !result.fault && !(result.readsClock && pace === "at once");
  const owesAnswer = (): boolean => goesOn() && clock.ownTurn < turns.length;

  /** Compares an action with the recorded one, and goes on to the next turn. */
  const accept = (action: unknown, turn: number): void => {
    const played = action === undefined ? null : recordAction(game, action);
    const recorded = turn < 0 ? opening : actions[turn];
    if (recorded !== undefined && played !== recorded) result.difference ??= { turn, recorded, played };
    result.turns = clock.ownTurn + 1;
    clock.before(turns[result.turns] ?? turn + 1);
    // The greeting and the start come before the turns.
    toBot?.write(`${input[result.turns + 2]}\n`);
    if (result.turns < turns.length) return;
    toBot?.end();
    grace = setTimeout(() => enough.abort(), GRACE_MS);
  };
  const hear = (line: string): void => {
    const heard = exchange.hear(line);
    if (!heard) return;
    if ("failure" in heard) fail(heard.failure);
    else if ("reply" in heard) {
      result.readsClock = true;
      toBot?.write(heard.reply);
    } else {
      const problem = heard.action === undefined ? undefined : game.checkAction(heard.action, settings);
      if (problem) fail({ kind: "illegal", message: problem });
      else accept(heard.action, clock.turn);
    }
  };
  const onOutput = (text: string): boolean => {
    if (!owesAnswer()) return goesOn();
    lines.add(Buffer.from(text).toString("latin1"));
    for (let line = lines.next(); typeof line === "string"; line = lines.next()) if (owesAnswer()) hear(line);
    return goesOn();
  };
  const onStart = (stream: Writable): void => {
    toBot = stream;
    stream.write(`${input[0]}\n${input[1]}\n`);
  };

  const exit = await runTool(bot.command, {
    ...(pace === "at once" ? { input: `${input.join("\n")}\n` } : { onStart }),
    signal,
    enough: enough.signal,
    onOutput,
    onErrorOutput(text) {
      log = (log + text).slice(-KEPT_LOG_LENGTH);
      if (pace === "turn by turn" || !result.readsClock) onLog?.(text);
    },
  });
  onOutput("\n");
  clearTimeout(grace);
  if (!owesAnswer()) return result;
  const crash = { log: log.replaceAll(bot.home + sep, ""), exit, wasReady: clock.turn >= 0, memoryMb };
  const neverRan = exit.code === null && !exit.signal;
  fail(neverRan ? { kind: "crash", message: exit.errors } : noAnswer(bot, crash.wasReady, crash));
  return result;
}
