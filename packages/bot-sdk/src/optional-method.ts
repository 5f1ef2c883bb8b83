import type { BotContext } from "@arena/game";
import { formatWarning } from "@arena/game/internal";

const lettersOf = (name: string): string => [...name.toLowerCase()].sort().join("");

/** A method that may be left out is simply never called if its letters are in another case or order. */
function warnOfMisspelling(bot: object, method: string, context: BotContext): void {
  if (method in bot) return;
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(bot))) {
    if (name.length === method.length && lettersOf(name) === lettersOf(method))
      context.log(formatWarning(`its ${name}() is not called by a match. Did you mean ${method}()?`));
  }
}

/**
 * Gives the function that takes what a bot's method has returned. A match has no event loop, so if that is a
 * promise, all that can be done at once is done, a rejection is thrown, and the bot is warned if it awaited.
 */
function finisherOf(method: string, context: BotContext): (returned: unknown) => unknown {
  let hasWarned = false;
  return (returned) => {
    if (typeof (returned as PromiseLike<unknown> | undefined)?.then !== "function") return returned;
    if (!context.runMicrotasks) return undefined;
    let outcome: (() => unknown) | undefined;
    let hasAwaited = false;
    (returned as PromiseLike<unknown>).then(
      (value) => {
        outcome = () => value;
      },
      (error) => {
        outcome = () => {
          throw error;
        };
      },
    );
    // Callbacks run in order, so this one comes second only if the promise was settled when the method returned.
    Promise.resolve().then(() => {
      hasAwaited = !outcome;
    });
    context.runMicrotasks();
    if (hasAwaited && !hasWarned) {
      hasWarned = true;
      context.log(
        formatWarning(
          `its async ${method}() awaits something. A match does not wait for a timer, a file or the network, so what follows such an await never runs. Take out async and await, and read files with readFileSync.`,
        ),
      );
    }
    return outcome?.();
  };
}

/** Gives the function that calls a method which a bot may leave out or make `async`, and returns its result. */
export function optionalMethod<Name extends string>(
  bot: Partial<Record<NoInfer<Name>, (view: never) => unknown>>,
  method: Name,
  context: BotContext,
): (view: unknown) => unknown {
  warnOfMisspelling(bot, method, context);
  const finish = finisherOf(method, context);
  return (view) => finish(bot[method]?.(view as never));
}
