// A round robin of each game's house bots.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { builtInGames } from "@arena/bots";
import { node, ROOT } from "./npm.mjs";

for (const { name, houseBots } of builtInGames) {
  const out = `arena-results/demo-${name}`;
  rmSync(join(ROOT, out), { recursive: true, force: true });
  node("apps/cli/bin/arena.cjs", [
    "tournament",
    name,
    ...Object.keys(houseBots),
    "--rounds",
    "2",
    "--out",
    out,
  ]);
  console.log();
}
console.log(`Now write a bot of your own: npx arena new ${builtInGames.at(-1).name} mine.ts`);
