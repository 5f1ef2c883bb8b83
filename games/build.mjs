// Writes dist/: the manifests as JavaScript, and one module for each slot, so that a bundle holds only the slots that
// it uses. `import { renderers } from "@arena/games/renderers"` gives the renderer of each game that has one, by name.
import { writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";

/** For each module, the field of the manifests that it gathers. */
const SLOTS = { rules: "rules", renderers: "renderer", tables: "table", encodings: "encoding" };

function slotModule(exported, field, manifests) {
  const games = manifests.filter((game) => game[field]);
  const imports = games.map(({ name, [field]: path }, index) => {
    return `import game${index} from "${posix.join("..", name, path).replace(/\.tsx?$/, "")}";`;
  });
  const members = games.map(({ name }, index) => `"${name}": game${index}`);
  return `${imports.join("\n")}

const filled = { ${members.join(", ")} };
type Slot = (typeof filled)[keyof typeof filled];

// It has no prototype, since a user's game may be called "constructor".
export const ${exported}: Readonly<Record<string, Slot>> = Object.setPrototypeOf(filled, null);
`;
}

await build({ entryPoints: ["index.ts"], outdir: "dist", bundle: true, format: "esm" });
const { MANIFESTS } = await import("./dist/index.js");
for (const [name, field] of Object.entries(SLOTS)) {
  writeFileSync(`dist/${name}.ts`, slotModule(name, field, MANIFESTS));
}
