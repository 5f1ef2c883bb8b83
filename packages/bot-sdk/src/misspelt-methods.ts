import type { BotContext } from "@arena/game";
import { formatWarning } from "@arena/game/internal";

const lettersOf = (name: string): string => [...name.toLowerCase()].sort().join("");

/** A method that may be left out is simply never called if its letters are in another case or order. */
export function warnOfMisspelling(bot: object, method: string, context: BotContext): void {
  if (method in bot) return;
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(bot))) {
    if (name.length === method.length && lettersOf(name) === lettersOf(method))
      context.log(formatWarning(`its ${name}() is not called by a match. Did you mean ${method}()?`));
  }
}
