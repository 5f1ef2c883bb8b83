// What a bundler takes in place of index.ts. It has the same exports, and imports nothing from Node.
import { packageGames } from "./package-games";

export { bouldersBots } from "./boulders";
export { toonsplatBots } from "./toonsplat";

const byName = packageGames(() => "");

export const builtInGames = Object.values(byName);
export const { boulders, toonsplat } = byName;
