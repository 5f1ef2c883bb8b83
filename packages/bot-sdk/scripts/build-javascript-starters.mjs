// Makes each game's JavaScript starter from its TypeScript one, which has no types but its methods' own.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const kits = new URL("../dist/kits/", import.meta.url);
for (const game of readdirSync(kits)) {
  const typed = readFileSync(new URL(`${game}/typescript/starter.ts`, kits), "utf8");
  const plain = typed
    .replace(/ type \w+,/, "")
    .replace(
      /^( +)(\w+)\(view: (\w+)\): \w+/m,
      '$1/** @param {import("@arena/bot-sdk").$3} view */\n$1$2(view)',
    );
  writeFileSync(new URL(`${game}/typescript/starter.js`, kits), plain);
}
