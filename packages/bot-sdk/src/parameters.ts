import { type BotContext, InputError, type Parameter } from "@arena/game";
import { checkParams } from "@arena/game/internal";

/** Refuses values that the runner would. A bot that declares nothing may read its context's `params` itself. */
export function requireDeclared(name: string, params: Record<string, number>, declared: Parameter[]): void {
  const problem = declared.length > 0 && checkParams(params, declared);
  if (problem) throw new InputError(`${name}: ${problem}`);
}

/** Checks a parameter, declares it to the runner, and gives its value. */
export function declareParameter(
  context: BotContext,
  name: string,
  [defaultValue, min, max]: [defaultValue: number, min: number, max: number],
  kind: "any" | "whole",
): number {
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    throw new RangeError(`a parameter's name is letters, digits and underscores, got "${name}"`);
  }
  if (!(min <= defaultValue && defaultValue <= max)) {
    throw new RangeError(
      `the default of ${name}, ${defaultValue}, is not between its min ${min} and max ${max}`,
    );
  }
  const { params } = context;
  const value = Object.hasOwn(params, name) ? params[name] : defaultValue;
  const fraction = [defaultValue, min, max, value].find((number) => !Number.isSafeInteger(number));
  if (kind === "whole" && fraction !== undefined) {
    throw new RangeError(`the parameter ${name} is a whole number, got ${fraction}`);
  }
  context.log(`@param ${name} ${defaultValue} ${min} ${max}${kind === "whole" ? " whole" : ""}`);
  return value;
}
