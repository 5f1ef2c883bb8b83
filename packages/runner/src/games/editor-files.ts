import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { programPath } from "../system/program-files";
import { SDK_FOLDER } from "./kits";

/** The settings that bots are checked with, and that `arena new` gives to editors. */
export const COMPILER_OPTIONS = {
  target: "ES2022",
  lib: ["ES2023", "DOM"],
  module: "Preserve",
  moduleResolution: "Bundler",
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  skipLibCheck: true,
};

/** Stands in for Node's own types, which a folder without an installation lacks. */
const TEST_TYPES = 'declare module "node:test";\ndeclare module "node:assert/strict";\n';

function isSdkInstalled(folder: string): boolean {
  if (existsSync(join(folder, "node_modules", "@arena", "bot-sdk"))) return true;
  return dirname(folder) !== folder && isSdkInstalled(dirname(folder));
}

/** A bot and a game may share a folder, and so they have one tsconfig.json. */
export const EDITOR_PATHS = {
  "@arena/bot-sdk": [`./${SDK_FOLDER}/index.d.ts`],
  "@arena/game": [`./${SDK_FOLDER}/game-api.d.ts`],
  "@arena/game/define": [`./${SDK_FOLDER}/game-define.d.ts`],
};

/** What lets an editor find the types for writing a bot or a game. Playing needs none of it. */
export function editorFiles(folder: string, subject: "bot" | "game" = "bot"): [string, string | Buffer][] {
  const installed = isSdkInstalled(folder);
  if (installed && existsSync(join(folder, "tsconfig.json"))) return [];
  const paths = installed ? undefined : EDITOR_PATHS;
  const config = {
    compilerOptions: { ...COMPILER_OPTIONS, allowJs: true, paths },
    exclude: ["arena.cjs", "arena-game", "arena-results", "arena-rerun", "node_modules"],
  };
  const files: [string, string | Buffer][] = [
    ["tsconfig.json", `${JSON.stringify(config, null, 2)}\n`],
    [join(SDK_FOLDER, "node.d.ts"), TEST_TYPES],
  ];
  if (installed) return files;
  files.push([join(SDK_FOLDER, "index.d.ts"), readFileSync(programPath("sdk.d.ts"))]);
  for (const name of subject === "game" ? (["game-api.d.ts", "game-define.d.ts"] as const) : [])
    files.push([join(SDK_FOLDER, name), readFileSync(programPath(name))]);
  return files;
}
