import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import type { GamePackage } from "../../games/game-package";
import { readKit, SDK_FOLDER } from "../../games/kits";
import { endingOf } from "../../system/files";
import type { StarterRequest } from "../driver";
import { noStarter } from "../kit-sources";
import { COMPILER_OPTIONS } from "./type-check";

/** Stands in for Node's own types, which a folder without an installation lacks. */
const TEST_TYPES = 'declare module "node:test";\ndeclare module "node:assert/strict";\n';

function isSdkInstalled(folder: string): boolean {
  if (existsSync(join(folder, "node_modules", "@arena", "bot-sdk"))) return true;
  return dirname(folder) !== folder && isSdkInstalled(dirname(folder));
}

/** What lets an editor find the SDK's types. Playing needs none of it. */
function editorFiles(game: GamePackage, folder: string): [string, string | Buffer][] {
  const { sdk } = game;
  if (!sdk) return [];
  const installed = isSdkInstalled(folder);
  if (installed && existsSync(join(folder, "tsconfig.json"))) return [];
  const types = installed ? [] : readdirSync(sdk).filter((name) => name.endsWith(".d.ts"));
  const paths = installed ? undefined : { "@arena/bot-sdk": [`./${SDK_FOLDER}/index.d.ts`] };
  const config = {
    compilerOptions: { ...COMPILER_OPTIONS, allowJs: true, paths },
    exclude: ["arena.cjs", "arena-results", "arena-rerun", "node_modules"],
  };
  return [
    ["tsconfig.json", `${JSON.stringify(config, null, 2)}\n`],
    [join(SDK_FOLDER, "node.d.ts"), TEST_TYPES],
    ...types.map((name): [string, Buffer] => [join(SDK_FOLDER, name), readFileSync(join(sdk, name))]),
  ];
}

/** A bot, its test, and what an editor needs. */
export function starter(request: StarterRequest): [string, string | Buffer][] {
  const { game, path } = request;
  const kit = readKit(game, "typescript");
  const bot = kit.get(endingOf(path) === ".ts" ? "starter.ts" : "starter.js");
  if (!bot) throw noStarter(request);
  const { dir, base, name, ext } = parse(path);
  const test = String(kit.get("starter.test.ts")).replace('"./starter"', () => JSON.stringify(`./${base}`));
  return [[base, bot], [`${name}.test${ext}`, test], ...editorFiles(game, dir)];
}
