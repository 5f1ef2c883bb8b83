import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import type { GamePackage } from "@arena/game";
import { endingOf } from "@arena/support/files";
import { hasGeneratedKit, libraryFile, readKit, SDK_FOLDER, spareKitModule } from "../../games/kits";
import { programPath } from "../../system/program-files";
import type { StarterRequest } from "../driver";
import { noStarter } from "../kit-sources";
import { COMPILER_OPTIONS } from "./type-check";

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

/** What a bot's import of "./GAME" finds outside a match, unless that is the game's module itself. */
function libraryFiles(game: GamePackage, folder: string): [string, string][] {
  if (!game.library) return [];
  const { specifier } = game.library;
  if (specifier.replace(/\.[jt]s$/, "") === join(folder, game.name)) return [];
  const steps = relative(folder, specifier).split(sep);
  const from = JSON.stringify(
    isAbsolute(specifier) ? `./${steps.join("/")}`.replace("./../", "../") : specifier,
  );
  const note = "// This leads editors and tests to the game. A match needs no such file.";
  return [[libraryFile(game), `${note}\nexport * from ${from};\nexport { default } from ${from};\n`]];
}

/** A bot, its test if the kit has one, and what an editor needs. */
export function starter(request: StarterRequest): [string, string | Buffer][] {
  const { game, path } = request;
  const kit = readKit(game, "typescript");
  const bot = kit.get(endingOf(path) === ".ts" ? "starter.ts" : "starter.js");
  if (!bot) throw noStarter(request);
  const { dir, base, name, ext } = parse(path);
  if (hasGeneratedKit(game, "typescript")) {
    const isBesideRules = game.module.replace(/\.[jt]s$/, "") === join(dir, game.name);
    const module = isBesideRules ? spareKitModule(game) : game.name;
    const source = bot.toString().replaceAll(`"./${game.name}"`, `"./${module}"`);
    return [[base, source], [`${module}.ts`, String(kit.get(libraryFile(game)))], ...editorFiles(dir)];
  }
  const test = kit
    .get("starter.test.ts")
    ?.toString()
    .replace('"./starter"', () => JSON.stringify(`./${base}`));
  const tests: [string, string][] = test ? [[`${name}.test${ext}`, test]] : [];
  return [[base, bot], ...tests, ...libraryFiles(game, dir), ...editorFiles(dir)];
}
