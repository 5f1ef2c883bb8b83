// Loading bundled bots and games, the same way in a pool process and in a bot's own.
import { Console } from "node:console";
import type { Game } from "@arena/game";
import { defaultExport } from "../system/bundles/default-export";
import { runModule } from "../system/bundles/load";
import { sourceLine } from "../system/bundles/source-maps";
import { describeThrowing } from "./find-bot";

export function loadRules(file: string): Game {
  return defaultExport(runModule(file)) as Game;
}

export function describeCrash(thrown: unknown, bundle: string): string {
  const place = sourceLine(thrown, bundle);
  return describeThrowing(thrown) + (place ? ` (at ${place})` : "");
}

/** A whole `console` that hands its text to `write`. */
export function consoleTo(write: (text: string) => void): Console {
  const stdout = { write } as unknown as NodeJS.WritableStream;
  return new Console({ stdout, ignoreErrors: false, colorMode: false });
}
