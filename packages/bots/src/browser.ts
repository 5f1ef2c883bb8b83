// What a bundler takes in place of index.ts. It has the same exports, and imports nothing from Node.
import { catalogue as bouldersCatalogue } from "../../../games/boulders/bots/catalogue";
import { type PackagedGame, type Paths, packageGame } from "./packaged-game";
import { catalogue as toonsplatCatalogue } from "../../../games/toonsplat/bots/catalogue";

export { bouldersBots } from "../../../games/boulders/bots/classes";
export { toonsplatBots } from "../../../games/toonsplat/bots/classes";

const noPaths: Paths = { builtFile: () => "", kits: "", sdk: "" };

export const boulders: PackagedGame = packageGame("boulders", bouldersCatalogue, noPaths);
export const toonsplat: PackagedGame = packageGame("toonsplat", toonsplatCatalogue, noPaths);
