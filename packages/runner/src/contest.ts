import { resolve } from "node:path";
import { formatTimeControl, InputError, parseTimeControl, resolveSettings } from "@arena/game";
import { quote, suggest } from "@arena/game/internal/text";
import type { Search } from "./entries/find";
import type { Contest } from "./execute/executor";
import { loadGame } from "./games/load-game";
import type { LeftOut, RunOptions } from "./run-options";

const ISOLATIONS = ["context", "process", "sandbox"];
const MIN_MEMORY_MB = 32;
const MAX_MEMORY_MB = 1024 * 1024;

/** Checks a run's options and loads its game. The contest has no bots yet; the search is for finding them. */
export async function planContest(
  options: Omit<RunOptions, "seed">,
): Promise<{ contest: Contest; search: Search }> {
  const { isolation = "context", memoryMb = 512 } = options;
  if (!ISOLATIONS.includes(isolation)) {
    throw new InputError(
      `there is no isolation ${quote(isolation)}. ${suggest(String(isolation), ISOLATIONS, "levels")}`,
    );
  }
  if (!Number.isInteger(memoryMb) || memoryMb < MIN_MEMORY_MB || memoryMb > MAX_MEMORY_MB) {
    throw new InputError(
      `the memory must be a whole number of megabytes from ${MIN_MEMORY_MB} to ${MAX_MEMORY_MB}, got ${memoryMb}.`,
    );
  }
  const cwd = resolve(options.cwd ?? ".");
  const game = await loadGame(options.game, cwd);
  const { rules } = game;
  const time = options.time === undefined ? rules.defaultTime : options.time;
  const contest: Contest = {
    game: options.game,
    gameName: rules.name,
    rulesVersion: rules.rulesVersion,
    settings: resolveSettings(rules, options.settings),
    time: parseTimeControl(typeof time === "string" ? time : formatTimeControl(time)),
    isolation,
    memoryMb,
    bots: [],
    cwd,
  };
  return {
    contest,
    search: {
      game,
      cwd,
      sandboxed: isolation === "sandbox",
      broken: [],
      passedOver: [],
      sawFolderOfBots: false,
    },
  };
}

export function describeBroken({ entry, reason }: LeftOut): string {
  return `${entry}: ${reason.replaceAll("\n", "\n    ")}`;
}

/** One error that names every broken entry and its cause. */
export function refuseBroken(broken: readonly LeftOut[], advice = ""): InputError {
  const lines = [...new Set(broken.map(describeBroken))];
  const message =
    lines.length === 1 ? lines[0] : [`${lines.length} entries cannot play.`, ...lines].join("\n  ");
  return new InputError(advice ? `${message}\n${advice}` : message);
}
