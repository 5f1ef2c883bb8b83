// Puts beside the programs the files that authors are given, or that stand for a package where none is installed.
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

/** Each file declares its own `Random`. With a private member, one would not be assignable to the other. */
const writeTypes = (name, text) =>
  writeFileSync(`dist/programs/${name}`, text.replace(/^ *#private;\n/gm, ""));

cpSync("new-game", "dist/programs/new-game", { recursive: true });
cpSync("wasi-cpp", "dist/programs/wasi-cpp", { recursive: true });
cpSync("../wasm/dist/runtimes", "dist/wasm", { recursive: true });
copyFileSync("../bot-sdk/dist/standalone/index.js", "dist/programs/sdk.js");
writeTypes("sdk.d.ts", readFileSync("../bot-sdk/dist/standalone/index.d.ts", "utf8"));

// zod's messages in sixty languages are left out of its code too.
const withoutLocales = { load: (path) => (/zod.v4.locales.index\./.test(path) ? "export {};" : null) };
for (const [entry, name] of [
  ["index", "game-api.d.ts"],
  ["define", "game-define.d.ts"],
]) {
  const plugins = [withoutLocales, dts({ respectExternal: true })];
  const bundle = await rollup({ input: `../game/dist/${entry}.d.ts`, plugins, logLevel: "silent" });
  writeTypes(name, (await bundle.generate({})).output[0].code);
}
