import type { BotContext } from "../bot";
import type { Game, Seat, Settings } from "../game";
import { Random } from "../random";
import { type TimeControl, turnMs } from "../time-control";
import type { Conditions } from "./rules";

/** What one seat's bot is told of its match. */
export interface Briefing {
  game: Game;
  settings: Settings;
  time: TimeControl | null;
  botSeed: number;
  params: Readonly<Record<string, number>>;
}

export function briefingFor(game: Game, conditions: Conditions, seat: Seat, params = {}): Briefing {
  const { settings, time, seeds } = conditions;
  return { game, settings, time, botSeed: seeds.bots[seat], params };
}

/**
 * What a JavaScript bot is given, wherever it runs.
 *
 * @param host - What its host does for it. `write` adds text to its log.
 */
export function createBotContext(
  { settings, time, botSeed, params }: Omit<Briefing, "game">,
  {
    write,
    ...host
  }: { write(text: string): void } & Pick<BotContext, "timeLeftMs" | "runMicrotasks" | "onPartialAction">,
): BotContext {
  return {
    random: new Random(botSeed),
    settings: { ...settings },
    turnMs: turnMs(time),
    params: { ...params },
    log: (line) => write(`${line}\n`),
    ...host,
  };
}
