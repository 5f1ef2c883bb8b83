// What a job knows of its contest. This file and session.ts run only on other threads.

import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@arena/game";
import { checkRunOptions, type LoadedGame } from "@arena/runner/internal";
import { hashKitTypes, otherKitTypes } from "../core/kit-types";
import type { Message, News, ThreadData } from "./messages";

export const threadData: ThreadData = workerData;

export const inContest = (...path: string[]): string => join(threadData.folder, ...path);

export function tell(news: News): void {
  parentPort?.postMessage({ news } satisfies Message);
}

/** Each thread reads the game's module anew, and it may have been edited since the server started. */
async function loadSameRules(): Promise<LoadedGame> {
  const { game } = await checkRunOptions(threadData.run);
  const { name, rulesVersion } = game.rules;
  if (rulesVersion !== threadData.rulesVersion)
    throw new InputError(
      `the contest is played with version ${threadData.rulesVersion} of the rules, and the module of ${name} now has version ${rulesVersion}. Put the earlier one back.`,
      "other-contest",
    );
  if (hashKitTypes(game.package) !== threadData.kitTypes) throw otherKitTypes(name);
  return game;
}

let loading: Promise<LoadedGame> | undefined;

export function loadGame(): Promise<LoadedGame> {
  loading ??= loadSameRules().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
