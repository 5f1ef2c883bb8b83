// The words for a bot's process that failed. A match, a learner's opponent and a rerun all use these.
import { InputError } from "@arena/game";
import type { BotFailure } from "@arena/game/internal";
import { causeFirst } from "../languages/crash-causes";
import type { BuiltBot, Crash } from "../languages/driver";
import { describeExit } from "../system/exits";

/**
 * @throws An `InputError` if the program is the machine's: an interpreter, the sandbox or what our own compiler made.
 */
export function cannotStart({ command, isOwnProgram }: BuiltBot, problem: string): BotFailure {
  if (isOwnProgram) return { kind: "crash", message: `it cannot be started: ${problem}.` };
  throw new InputError(`cannot start ${command.words[0]}: ${problem}. No bot is at fault.`, "machine-fault");
}

/** For a process that ended before it answered, or that only closed its output, if there is no `crash`. */
export function noAnswer(bot: BuiltBot, wasReady: boolean, crash: Crash | undefined): BotFailure {
  const seen = crash
    ? `it ${describeExit(crash.exit)} before answering.`
    : "it closed its standard output without answering.";
  const advice =
    bot.usesKit || wasReady ? "" : " It does not use a kit, so it must speak the protocol itself.";
  return { kind: "crash", message: crash ? causeFirst(bot, crash, seen + advice) : seen + advice };
}

/** For a process that was only to load its code and exit. */
export function notLoaded(bot: BuiltBot, crash: Crash): BotFailure {
  const seen = `it ${describeExit(crash.exit)} while loading.`;
  return { kind: "crash", message: causeFirst(bot, crash, seen) };
}
