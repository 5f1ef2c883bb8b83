import { parentPort, workerData } from "node:worker_threads";
import { checkRunOptions, type LoadedGame } from "@arena/runner/internal/server";
import type { Message, News, Setup } from "../threads/messages";

export const setup: Setup = workerData;

export function tell(news: News): void {
  parentPort?.postMessage({ news } satisfies Message);
}

let loading: ReturnType<typeof checkRunOptions> | undefined;

export async function loadGame(): Promise<LoadedGame> {
  loading ??= checkRunOptions(setup.run);
  return (await loading).game;
}
