// A game's module is somebody else's code, and it also runs in the process of the command or the server.
import { createContext, Script } from "node:vm";
import { type Game, InputError } from "@arena/game";
import { describeThrown } from "@arena/support/text";

/** The longest that a game may take over loading, or between two calls to a bot. */
export const RULES_LIMIT_MS = 10_000;
/** A limit that passed while this process had little of a core may have been the machine's doing. */
const MAX_TRIES = 3;

/** These run outside the processes that play matches, whose supervisors would notice a loop. */
const TIMED_METHODS = ["checkSettings", "maxTurns", "drawPosition", "shapes"];

function idleTimer(): NodeJS.Timeout {
  const timer = setTimeout(() => {});
  clearTimeout(timer);
  return timer;
}

/** Timers that never fire. Rules have no use for real ones, which could end this process later or keep it alive. */
export const IDLE_TIMERS = { setTimeout: idleTimer, setInterval: idleTimer, setImmediate: idleTimer };

const NO_MATH_RANDOM = `const Math = Object.create(globalThis.Math, { random: { value() {
  throw new Error("rules cannot use Math.random, or a match could not be played again. Use the generator that they are given");
} } });`.replace(/\n/g, "");

/** A game's bundle, in which `Math.random` throws. No line moves, so its source map still holds. */
export function withoutMathRandom(code: string): string {
  return code.replace('"use strict";', `$& ${NO_MATH_RANDOM}`);
}

function refuseExit(): never {
  throw new Error("a game's rules cannot call process.exit");
}

/** Calls a game's code. If that tries to end this process, it throws instead. */
export function withoutExit<T>(work: () => T): T {
  const { exit } = process;
  process.exit = refuseExit;
  try {
    return work();
  } finally {
    process.exit = exit;
  }
}

let timer: { script: Script; context: { work?: () => unknown } } | undefined;

function withinLimit<T>(work: () => T, limitMs: number, onTimeout: () => Error): T {
  timer ??= { script: new Script("work()"), context: createContext() };
  timer.context.work = work;
  for (let tries = 1; ; tries++) {
    const before = process.cpuUsage();
    try {
      return timer.script.runInContext(timer.context, { timeout: limitMs, displayErrors: false });
    } catch (error) {
      if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      if (tries === MAX_TRIES || process.cpuUsage(before).user / 1000 > limitMs / 2) throw onTimeout();
    }
  }
}

/**
 * Runs a game's code, and turns a throw, an exit or a loop into an `InputError` that names the game.
 *
 * @param when - Ends a sentence, such as "while loading".
 */
export function callGame<T>(name: string, when: string, work: () => T, limitMs?: number): T {
  const fail = (what: string): Error => new InputError(`the game ${name} ${what} ${when}.`, "bad-game");
  try {
    return withoutExit(() =>
      limitMs ? withinLimit(work, limitMs, () => fail(`took more than ${limitMs / 1000} s`)) : work(),
    );
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : fail(`threw ${describeThrown(thrown)}`);
  }
}

/** The same rules, with each of these methods called through {@link callGame}. */
export function guardRules(rules: Game, methods: readonly string[], limitMs = RULES_LIMIT_MS): Game {
  const { name, title, rulesVersion, turnName, defaultTime, settings, scoreless, openEnded } = rules;
  const guarded = methods.flatMap((key) => {
    const method = Reflect.get(rules, key);
    const limit = TIMED_METHODS.includes(key) ? limitMs : undefined;
    const call = (...args: unknown[]) => callGame(name, `in ${key}`, () => method.apply(rules, args), limit);
    return method ? [[key, call]] : [];
  });
  return {
    name,
    title,
    rulesVersion,
    turnName,
    defaultTime,
    settings,
    scoreless,
    openEnded,
    ...Object.fromEntries(guarded),
  };
}
