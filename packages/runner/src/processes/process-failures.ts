// The words for a bot's process that failed. A match, a learner's opponent and a rerun all use these.
import { InputError } from "@arena/game";
import type { BotFailure } from "@arena/game/internal";
import { describeError } from "../languages/crashes";
import type { BuiltBot, Crash } from "../languages/driver";
import { driverNamed, LANGUAGES } from "../languages/drivers";
import { readNativeCrash } from "../languages/native";
import { describeExit } from "../system/exits";

const ENDED_BY_PANIC = 2;
/** A function of the package main, and on the next line its place. */
const OWN_FRAME = /^main\..*\r?\n\t(?:.*\/)?(.+\.go:\d+)/m;

/** Reads the panic of a Go program, which comes as a bot.toml or ready built. */
function readGoCrash({ log, exit }: Crash): string | undefined {
  const panic = /^(?:panic|fatal error): (.+)/m.exec(log);
  if (!panic || exit.code !== ENDED_BY_PANIC) return undefined;
  return `It panicked: ${describeError(panic[1], OWN_FRAME.exec(log.slice(panic.index))?.[1])}.`;
}

/** For a program that may be in any language. What holds for any compiled one says least, and so comes last. */
const ALL_READERS = [
  ...LANGUAGES.flatMap(({ crashReaders = [] }) => crashReaders).filter((read) => read !== readNativeCrash),
  readGoCrash,
  readNativeCrash,
];

/**
 * A fault's message, with the cause in its first sentence: standings and a published site have no log to show.
 *
 * @param message - What could be seen from outside, such as "it exited with status 1 before answering."
 */
function causeFirst({ driver, gameName }: BuiltBot, crash: Crash, message: string): string {
  const causes = (driverNamed(driver).crashReaders ?? ALL_READERS).map((read) => read(crash, gameName));
  const cause = causes.find(Boolean)?.replace(/^It\b/, "it");
  if (!cause) return message;
  return cause.includes(describeExit(crash.exit)) ? cause : `${cause} ${message.replace(/^it\b/, "It")}`;
}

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
