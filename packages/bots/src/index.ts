/**
 * The built-in games as plain data for `@arena/runner`, with their rules, house bots and kits, and their house bots as
 * classes. It can be imported in Node and bundled for a browser.
 *
 * @module @arena/bots
 */
import { fileURLToPath } from "node:url";
import type { GamePackage } from "@arena/game";
import { packageGames } from "./package-games";

export { bouldersBots } from "./boulders";
export { toonsplatBots } from "./toonsplat";

const byName = packageGames((path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url)));

/** Every built-in game. */
export const builtInGames: readonly GamePackage[] = Object.values(byName);
/** Boulders, with its house bots and kits. */
export const boulders: GamePackage = byName.boulders;
/** ToonSplat, with its house bots and kits. */
export const toonsplat: GamePackage = byName.toonsplat;
