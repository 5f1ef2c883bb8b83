import type { BotContext } from "@arena/game";
import { formatWarning } from "@arena/game/internal";

/**
 * Gives the function that takes what a bot's method has returned. A match has no event loop, so if that is a
 * promise, all that can be done at once is done, a rejection is thrown, and the bot is warned if it awaited.
 */
export function finisherOf(method: string, context: BotContext): (returned: unknown) => unknown {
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
