import { InputError, type Parameter } from "@arena/game";
import { abortedBy } from "@arena/support/async";
import { quote, suggest } from "@arena/support/text";
import type { LeftOut } from "../../entries/left-out";
import type { ReadBot } from "../../entries/read-entries";
import type { Acceptance } from "../../execute/executor";
import type { LocalSession } from "../../execute/local-session";
import { isMissingProgram } from "../../languages/errors";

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

/**
 * Adds bots to a session, and sorts out those that do not build, load or take their parameters.
 *
 * @param wantsParameters - Whether to start a bot to learn its parameters, even though it was given none.
 */
export async function checkBots<Bot extends ReadBot>(
  session: LocalSession,
  bots: readonly Bot[],
  wantsParameters: (bot: Bot) => boolean,
  signal: AbortSignal | undefined,
): Promise<{ bots: (Bot & { verdict: Acceptance })[]; broken: LeftOut[] }> {
  const checking = abortedBy(signal);
  const check = async (bot: Bot): Promise<(Bot & { verdict: Acceptance }) | LeftOut> => {
    const start = Object.keys(bot.params).length > 0 || wantsParameters(bot);
    const adding = session.add(bot.snapshot, {
      signal: checking.signal,
      load: bot.location.kind !== "house",
      start,
    });
    const verdict = await adding.catch((error) => {
      throw isMissingProgram(error) ? new InputError(`${bot.entry}: ${error.message}`, error.code) : error;
    });
    if (!verdict.ok) return { entry: bot.entry, reason: verdict.reason };
    const reason = checkParams(bot.params, verdict.parameters);
    return reason === undefined ? { ...bot, verdict } : { entry: bot.entry, reason };
  };
  const checked = await Promise.all(bots.map(check)).finally(() => checking.abort());
  return {
    bots: checked.filter((one) => "verdict" in one),
    broken: checked.filter((one): one is LeftOut => !("verdict" in one)),
  };
}
