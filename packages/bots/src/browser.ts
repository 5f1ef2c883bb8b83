// What a bundler takes in place of index.ts. It has the same exports, and imports nothing from Node.
import { catalogue as bouldersCatalogue } from "./boulders/catalogue";
import { type PackagedGame, type Paths, packageGame } from "./packaged-game";
import { catalogue as toonsplatCatalogue } from "./toonsplat/catalogue";

export { bouldersBots } from "./boulders/classes";
export { toonsplatBots } from "./toonsplat/classes";

const noPaths: Paths = { builtFile: () => "", kits: "", sdk: "" };

export const boulders: PackagedGame = packageGame("boulders", bouldersCatalogue, noPaths);
export const toonsplat: PackagedGame = packageGame("toonsplat", toonsplatCatalogue, noPaths);
