import { quote, suggest } from "@arena/support/text";
import type { Parameter } from "../bot";

/** What is wrong with the values that a bot is given, to finish a sentence about it. */
export function checkParams(
  params: Record<string, number>,
  declared: readonly Parameter[],
): string | undefined {
  for (const [name, value] of Object.entries(params)) {
    const known = declared.find((parameter) => parameter.name === name);
    if (!known) {
      const names = declared.map((parameter) => parameter.name);
      return `it declares no parameter ${quote(name)}. ${suggest(name, names, "parameters")}`;
    }
    if (!(typeof value === "number" && value >= known.min && value <= known.max))
      return `its parameter ${name} goes from ${known.min} to ${known.max}, got ${quote(value)}.`;
    if (known.whole && !Number.isInteger(value))
      return `its parameter ${name} is a whole number, got ${value}.`;
  }
  return undefined;
}
