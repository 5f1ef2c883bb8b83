import { InputError } from "@arena/game";
import { checkParams } from "@arena/game/internal";
import { abortedBy } from "@arena/support/async";
import type { EntryGroup } from "../../entries/find";
import type { LeftOut } from "../../entries/left-out";
import type { ReadBot } from "../../entries/read-entries";
import type { Build } from "../../execute/bot-builder";
import type { Acceptance } from "../../execute/executor";
import type { LocalSession } from "../../execute/local-session";
import { isMissingProgram } from "../../languages/errors";
import type { StoredPlayer } from "../../results/match";

/** A bot that is ready to play. */
export interface Entrant extends StoredPlayer, ReadBot {
  build: Build;
  verdict: Acceptance;
}

/**
 * Adds bots to a session, and sorts out those that do not build, load or take their parameters.
 *
 * @param parametersOf - The group whose bots are started to learn their parameters, even if they were given none.
 */
export async function checkBots(
  session: LocalSession,
  bots: readonly (ReadBot & { name: string })[],
  signal: AbortSignal | undefined,
  parametersOf?: EntryGroup,
): Promise<{ bots: Entrant[]; broken: LeftOut[] }> {
  const checking = abortedBy(signal);
  const check = async (bot: (typeof bots)[number]): Promise<Entrant | LeftOut> => {
    const { entry, snapshot, params } = bot;
    const load = bot.location.kind !== "house";
    const start = Object.keys(params).length > 0 || bot.group === parametersOf;
    const verdict = await session.add(snapshot, { signal: checking.signal, load, start }).catch((error) => {
      throw isMissingProgram(error) ? new InputError(`${entry}: ${error.message}`, error.code) : error;
    });
    if (!verdict.ok) return { entry, reason: verdict.reason };
    const reason = checkParams(params, verdict.parameters);
    if (reason !== undefined) return { entry, reason };
    return { ...bot, verdict, hash: snapshot.hash, build: session.buildOf(snapshot.hash) };
  };
  const checked = await Promise.all(bots.map(check)).finally(() => checking.abort());
  return {
    bots: checked.filter((one) => "verdict" in one),
    broken: checked.filter((one): one is LeftOut => !("verdict" in one)),
  };
}
