/**
 * Both games' house bots as classes, and both games as plain data for `@arena/runner`: their rules, house bots
 * and kits. It can be imported in Node and bundled for a browser.
 *
 * @module @arena/bots
 */
import { fileURLToPath } from "node:url";
import { kitsFolder, standaloneFolder } from "@arena/bot-sdk/node";
import { catalogue as bouldersCatalogue } from "../../../games/boulders/bots/catalogue";
import { type PackagedGame, type Paths, packageGame } from "./packaged-game";
import { catalogue as toonsplatCatalogue } from "../../../games/toonsplat/bots/catalogue";

export { bouldersBots } from "../../../games/boulders/bots/classes";
export { toonsplatBots } from "../../../games/toonsplat/bots/classes";
export type { PackagedGame };

const paths: Paths = {
  builtFile: (path) => fileURLToPath(new URL(`../dist/house/${path}.cjs`, import.meta.url)),
  kits: kitsFolder,
  sdk: standaloneFolder,
};

/** Boulders, with its house bots and kits. */
export const boulders: PackagedGame = packageGame("boulders", bouldersCatalogue, paths);

/** ToonSplat, with its house bots and kits. */
export const toonsplat: PackagedGame = packageGame("toonsplat", toonsplatCatalogue, paths);
