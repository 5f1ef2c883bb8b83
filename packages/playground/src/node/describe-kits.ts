import { readFileSync } from "node:fs";
import { generateKit, type KitGame, kitMainFile } from "@arena/kits";
import { programPath } from "@arena/runner/internal";
import type { GameDescription } from "../description";
import { LANGUAGE_NAMES } from "../languages";
import { describePythonKit, namesInKit, typescriptApi } from "./api";
import { describeCppKit } from "./cpp-api";

/** A game's generated kits, as the editor needs them. */
export function describeKits(game: KitGame): GameDescription["kits"] {
  const files = new Map(LANGUAGE_NAMES.flatMap((language) => [...generateKit(game, language)]));
  const read = (name: string): string => files.get(name) as string;
  const [source, pythonFile] = [read(kitMainFile(game.name, "typescript")), kitMainFile(game.name, "python")];
  const sdk = readFileSync(programPath("sdk.d.ts"), "utf8");
  const [botClass, ...types] = namesInKit(source);
  const api = typescriptApi([...new Set([botClass, "View", ...types, "Random", "timeLeftMs"])], source + sdk);
  // The game's own types come before the parts that every kit has, of which Random is the first.
  const pythonTypes = [
    ...read(pythonFile)
      .split(/^class Random\b/m)[0]
      .matchAll(/^(?:class )?([A-Z]\w*)(?=:| = (?:Literal|Union)\[)/gm),
  ];
  const names = ["Bot", "View", ...pythonTypes.map(([, name]) => name).reverse(), "Random", "time_left_ms"];
  const header = kitMainFile(game.name, "cpp");
  return {
    cpp: describeCppKit(header, read(header), read("starter.cpp")),
    typescript: { module: `./${game.name}`, source, sdk, starter: read("starter.ts"), api },
    python: describePythonKit(pythonFile.replace(/\.py$/, ""), read(pythonFile), read("starter.py"), [
      ...new Set(names),
    ]),
  };
}
