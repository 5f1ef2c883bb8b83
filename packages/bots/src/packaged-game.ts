/** A game with all that comes with it. It fits the runner's `GamePackage`. In a browser, its paths are empty. */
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

/** Where the built files are. */
export interface Paths {
  builtFile(path: string): string;
  kits: string;
  sdk: string;
}

export function packageGame(
  name: string,
  catalogue: Record<string, string>,
  { builtFile, kits, sdk }: Paths,
): PackagedGame {
  const houseBots = Object.entries(catalogue).map(([bot, description]) => [
    bot,
    { file: builtFile(`${name}/${bot}`), description },
  ]);
  return { name, module: builtFile(`rules/${name}`), houseBots: Object.fromEntries(houseBots), kits, sdk };
}
