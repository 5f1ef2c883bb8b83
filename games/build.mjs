// Writes dist/: the manifests as JavaScript, and one module for each slot, so that a bundle holds only the slots that
// it uses. `import { renderers } from "@arena/games/renderers"` gives the renderer of each game that has one, by name.
import { writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";

/** For each module, the field of the manifests that it gathers. */
const SLOTS = { rules: "rules", renderers: "renderer", tables: "table", encodings: "encoding" };

/** Code that makes `gathered`: for each name, the default export of its path in games/. */
function gather(paths) {
  const imports = paths.map(([, path], index) => {
    return `import part${index} from "${posix.join("..", path).replace(/\.tsx?$/, "")}";\n`;
  });
  const members = paths.map(([name], index) => `"${name}": part${index}`);
  return `${imports.join("")}\nconst gathered = { ${members.join(", ")} };\n`;
}

await build({ entryPoints: ["index.ts"], outdir: "dist", bundle: true, format: "esm" });
const { MANIFESTS } = await import("./dist/index.js");

for (const [slot, field] of Object.entries(SLOTS)) {
  const games = MANIFESTS.filter((game) => game[field]);
  const paths = games.map((game) => [game.name, `${game.name}/${game[field]}`]);
  writeFileSync(
    `dist/${slot}.ts`,
    `${gather(paths)}type Slot = (typeof gathered)[keyof typeof gathered];

// It has no prototype, since a user's game may be called "constructor".
export const ${slot}: Readonly<Record<string, Slot>> = Object.setPrototypeOf(gathered, null);
`,
  );
}

// Each game's house bots are a module of their own, since some are large.
for (const { name, houseBots } of MANIFESTS) {
  const paths = Object.keys(houseBots).map((bot) => [bot, `${name}/bots/${bot}`]);
  writeFileSync(`dist/${name}-bots.ts`, `${gather(paths)}export default gathered;\n`);
}
const botModules = MANIFESTS.map(({ name }) => [name, `dist/${name}-bots`]);
writeFileSync("dist/house-bots.ts", `${gather(botModules)}export const houseBots = gathered;\n`);
