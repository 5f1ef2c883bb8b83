// A game's module is somebody else's code, and it also runs in the process of the command or the server.
import { createContext, Script } from "node:vm";
import { type Game, InputError } from "@arena/game";
import { describeThrown } from "@arena/support/text";

/** The longest that a game may take over loading, or between two calls to a bot. */
export const RULES_LIMIT_MS = 10_000;
/** A limit that passed while this process had little of a core may have been the machine's doing. */
const MAX_TRIES = 3;
const REST_AFTER_LOOP_MS = 60_000;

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

/** What {@link withinLimit} gives in place of a result. */
export const TOO_SLOW = Symbol("too slow");

/** Does `work`, and cuts it short if it takes too long. It may be started more than once. */
export function withinLimit<T>(work: () => T, limitMs: number): T | typeof TOO_SLOW {
  timer ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = timer;
  for (let tries = 1; ; tries++) {
    const before = process.cpuUsage();
    context.work = work;
    try {
      // Work that is cut short runs none of its own `finally` blocks.
      return withoutExit(() => script.runInContext(context, { timeout: limitMs, displayErrors: false }));
    } catch (error) {
      if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      if (tries === MAX_TRIES || process.cpuUsage(before).user / 1000 > limitMs / 2) return TOO_SLOW;
    }
  }
}

/** Whose code is being called. */
export interface GameCode {
  /** The game, as messages name it. */
  name: string;
  /** The file and line of its source from which something was thrown. */
  placeOf?(thrown: unknown): string | undefined;
}

/** The call that was started last, which is the one to blame if work has to be cut short. */
const latest = { name: "", when: "", startMs: 0 };

function tookTooLong({ name, when }: Pick<typeof latest, "name" | "when">, limitMs: number): InputError {
  return new InputError(
    `the game ${name} took more than ${limitMs / 1000} s ${when}. Look for an endless loop there.`,
    "bad-game",
  );
}

/**
 * Runs a game's code, and turns a throw, an exit or a loop into an `InputError` that names the game and the place.
 *
 * @param when - Such as "while loading".
 */
export function callGame<T>({ name, placeOf }: GameCode, when: string, work: () => T, limitMs?: number): T {
  latest.name = name;
  latest.when = when;
  latest.startMs = performance.now();
  try {
    const result = limitMs ? withinLimit(work, limitMs) : withoutExit(work);
    if (result === TOO_SLOW) throw tookTooLong({ name, when }, limitMs as number);
    return result;
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    const place = placeOf?.(thrown);
    throw new InputError(
      `${when}, the game ${name} threw ${describeThrown(thrown)}${place ? ` (at ${place})` : ""}`,
      "bad-game",
    );
  }
}

/**
 * Does work that makes many calls to guarded rules, and stops it if one of them does not return. Timing each call by
 * itself would cost many times as much as most calls do. Long work is started again with more time.
 */
export function stoppingLoops<T>(work: () => T, limitMs = RULES_LIMIT_MS): T {
  for (let allowedMs = 1.1 * limitMs; ; allowedMs *= 2) {
    const startMs = performance.now();
    const result = withinLimit(work, Math.ceil(allowedMs));
    if (result !== TOO_SLOW) return result;
    const isStuck = latest.startMs >= startMs && performance.now() - latest.startMs > limitMs;
    if (isStuck) throw tookTooLong(latest, limitMs);
  }
}

/** A page goes on after a picture has failed, and would otherwise wait out the same loop on each of its turns. */
function restingAfterLoop(draw: (...args: unknown[]) => unknown, limitMs: number): typeof draw {
  let loop: { error: unknown; untilMs: number } | undefined;
  return (...args) => {
    const startMs = performance.now();
    if (loop && startMs < loop.untilMs) throw loop.error;
    try {
      return draw(...args);
    } catch (error) {
      const nowMs = performance.now();
      if (nowMs - startMs > limitMs / 2) loop = { error, untilMs: nowMs + REST_AFTER_LOOP_MS };
      throw error;
    }
  };
}

/** What the author of a game from `defineGame` wrote, for each method that calls it under another name. */
const DEFINED_MEMBERS: Record<string, string> = {
  createState: "start or toMove",
  fillView: "see or legalActions",
  checkLegal: "see or legalActions",
  resolve: "play or toMove",
  drawPosition: "draw",
  shapes: "view or action",
};

/** The same rules, with each of these methods called through {@link callGame}. */
export function guardRules(
  rules: Game,
  methods: readonly string[],
  { placeOf, limitMs = RULES_LIMIT_MS }: Pick<GameCode, "placeOf"> & { limitMs?: number } = {},
): Game {
  const { name, title, rulesVersion, turnName, defaultTime, settings, scoreless, openEnded } = rules;
  const code = { name, placeOf };
  const guarded = methods.flatMap((key) => {
    const method = Reflect.get(rules, key);
    const when = `in ${("bot" in rules && DEFINED_MEMBERS[key]) || key}`;
    const limit = TIMED_METHODS.includes(key) ? limitMs : undefined;
    const call = (...args: unknown[]) => callGame(code, when, () => method.apply(rules, args), limit);
    return method ? [[key, key === "drawPosition" ? restingAfterLoop(call, limitMs) : call]] : [];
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
