import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@arena/game";
import { checkRunOptions, type LoadedGame } from "@arena/runner/internal/server";
import type { Message, News, Setup } from "./messages";

export const setup: Setup = workerData;

export function tell(news: News): void {
  parentPort?.postMessage({ news } satisfies Message);
}

/** Each thread reads the game's module anew, and it may have been edited since the server started. */
async function loadSameRules(): Promise<LoadedGame> {
  const { game } = await checkRunOptions(setup.run);
  const { name, rulesVersion } = game.rules;
  if (rulesVersion === setup.rulesVersion) return game;
  throw new InputError(
    `the contest is played with version ${setup.rulesVersion} of the rules, and the module of ${name} now has version ${rulesVersion}. Put the earlier one back.`,
    "other-contest",
  );
}

let loading: Promise<LoadedGame> | undefined;

export function loadGame(): Promise<LoadedGame> {
  loading ??= loadSameRules().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
