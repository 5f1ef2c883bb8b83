import { defaultExport } from "../system/bundles/default-export";

/** A house bot that is ready to be built. */
export interface LoadedHouseBot {
  /** What it does, in one line. */
  description: string;
  /** Its self-contained code. */
  read(): string;
  /** For code that we bundled, the map back to its sources. */
  map?: string;
}

/** `random` plays more matches than any other bot, and needs nothing of a bundle that takes milliseconds to load. */
export function randomBotCode(gameName: string): string {
  return `exports.default = {
  game: ${JSON.stringify(gameName)},
  createPlayer: ({ random }) => ({ play: (view) => random.pick(view.legalActions) }),
};\n`;
}

/** The house bots that a game's bundle exports. A game from `defineGame` has `random`, and makes bots of plain functions. */
export function houseBotsIn(
  exports: Record<string, unknown>,
  { code, map }: { code: string; map: string },
): Map<string, LoadedHouseBot> {
  const { name: gameName, bot: makeBot } = Object(defaultExport(exports));
  const houseBots = new Map<string, LoadedHouseBot>();
  if (makeBot)
    houseBots.set("random", { description: makeBot().description, read: () => randomBotCode(gameName) });
  for (const [name, bot] of Object.entries<unknown>(Object(exports.houseBots))) {
    const { description = "" } = makeBot ? makeBot(bot ?? null) : Object(bot);
    const own = `module.exports.houseBots[${JSON.stringify(name)}]`;
    const made = makeBot ? `module.exports.default.bot(${own})` : own;
    houseBots.set(name, {
      description,
      map,
      read: () => `${code}\nmodule.exports = { default: ${made} };\n`,
    });
  }
  return houseBots;
}
