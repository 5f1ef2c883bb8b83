/**
 * Both games as plain data for `@arena/runner`: their rules, house bots and kits.
 *
 * @module @arena/bots
 */
import { fileURLToPath } from "node:url";
import { kitsFolder, standaloneFolder } from "@arena/bot-sdk/node";
import { catalogue as bouldersCatalogue } from "./boulders/catalogue";
import { catalogue as toonsplatCatalogue } from "./toonsplat/catalogue";

/** A game with all that comes with it. It fits the runner's `GamePackage`. */
export interface PackagedGame {
  /** The game's name. */
  name: string;
  /** The path of its rules, as one file. */
  module: string;
  /** Its house bots by name: the path of each as one file, and what it does. */
  houseBots: Readonly<Record<string, { file: string; description: string }>>;
  /** The folder of starter bots and kit files. */
  kits: string;
  /** The folder of the SDK as one file. */
  sdk: string;
}

function builtFile(path: string): string {
  return fileURLToPath(new URL(`../dist/house/${path}.cjs`, import.meta.url));
}

function packageGame(name: string, catalogue: Record<string, string>): PackagedGame {
  const houseBots = Object.entries(catalogue).map(([bot, description]) => [
    bot,
    { file: builtFile(`${name}/${bot}`), description },
  ]);
  return {
    name,
    module: builtFile(`rules/${name}`),
    houseBots: Object.fromEntries(houseBots),
    kits: kitsFolder,
    sdk: standaloneFolder,
  };
}

/** Boulders, with its house bots and kits. */
export const boulders: PackagedGame = packageGame("boulders", bouldersCatalogue);

/** ToonSplat, with its house bots and kits. */
export const toonsplat: PackagedGame = packageGame("toonsplat", toonsplatCatalogue);
