import { resolve } from "node:path";
import { formatTimeControl, InputError, parseTimeControl, resolveSettings } from "@arena/game";
import { quote } from "@arena/support/text";
import type { EntryContext } from "../../entries/find";
import type { SessionConfig } from "../../execute/executor";
import { checkIsolation, checkMemory } from "../../execute/limits";
import { loadGame } from "../../games/load-game";
import type { RunOptions } from "./options";

/** A run's options, checked, with its game loaded. */
export interface CheckedOptions extends EntryContext {
  config: SessionConfig;
}

export async function checkRunOptions(options: Omit<RunOptions, "seed">): Promise<CheckedOptions> {
  const isolation = checkIsolation(options.isolation);
  const memoryMb = checkMemory(options.memoryMb);
  const cwd = resolve(options.cwd ?? ".");
  const game = await loadGame(options.game, cwd);
  const { rules } = game;
  const time = options.time === undefined ? rules.defaultTime : options.time;
  const config: SessionConfig = {
    game: options.game,
    gameName: rules.name,
    rulesVersion: rules.rulesVersion,
    settings: resolveSettings(rules, options.settings),
    time: parseTimeControl(typeof time === "string" ? time : formatTimeControl(time)),
    isolation,
    memoryMb,
    cwd,
  };
  const turns = rules.maxTurns(config.settings);
  if (!Number.isSafeInteger(turns) || turns < 0) {
    throw new InputError(
      `the game ${rules.name} must give a whole number from maxTurns, but gave ${quote(turns)}.`,
      "bad-game",
    );
  }
  return { config, game, cwd, sandboxed: isolation === "sandbox" };
}
