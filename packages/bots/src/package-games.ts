import type { GamePackage } from "@arena/game";
import { MANIFESTS } from "@arena/games";

/** The manifests as packages, by name. `builtPath` says where a file of this package's dist/ is. */
export function packageGames(builtPath: (path: string) => string): Record<string, GamePackage> {
  const packages = MANIFESTS.map(({ name, title, houseBots }): GamePackage => {
    const bots = Object.entries(houseBots).map(([bot, description]) => [
      bot,
      { file: builtPath(`house/${name}/${bot}.cjs`), description },
    ]);
    return {
      name,
      title,
      module: builtPath(`house/rules/${name}.cjs`),
      rulesPage: builtPath(`manual/${name}.md`),
      houseBots: Object.fromEntries(bots),
      kits: builtPath("kits"),
    };
  });
  return Object.fromEntries(packages.map((game) => [game.name, game]));
}
