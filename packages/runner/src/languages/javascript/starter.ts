import { isAbsolute, join, parse, relative, sep } from "node:path";
import type { GamePackage } from "@arena/game";
import { endingOf } from "@arena/support/files";
import { editorFiles } from "../../games/editor-files";
import { hasGeneratedKit, libraryFile, readKit, spareKitModule } from "../../games/kits";
import type { StarterRequest } from "../driver";
import { noStarter } from "../kit-sources";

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
