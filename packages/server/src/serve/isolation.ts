import { safeIsolation } from "@arena/runner/internal";
import type { ContestConfig } from "../contest/contest";
import type { Conditions } from "../core/state";
import type { Setup } from "./new-season";

/** Where the options name no isolation, a contest keeps its own, and a new one takes the best that works here. */
export async function withIsolation(given: Setup, stored: Conditions | undefined): Promise<Setup> {
  const { options, config } = given;
  if (options.isolation !== undefined) return given;
  // With a queue, this machine plays no bots, so what works here tells nothing.
  const isWasm = stored || config.queue ? stored?.isWasm : (await safeIsolation()) === "wasm";
  if (!isWasm) return given;
  const game = { ...config.game, conditions: { ...config.game.conditions, isWasm } };
  return { options: { ...options, isolation: "wasm" }, config: { ...config, isolation: "wasm", game } };
}

/** What an earlier season still has to play is played by its own kind of clock. */
export function earlierIsolation({ isWasm }: Conditions, present: ContestConfig): ContestConfig["isolation"] {
  if (isWasm) return "wasm";
  return present.isolation === "process" ? "process" : "sandbox";
}
