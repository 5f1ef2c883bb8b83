import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";
import { describeFileError, endingOf } from "../entries/sources";
import type { GamePackage } from "../games/game-package";
import { isKitFile, type KitLanguage, readKit, SDK_FOLDER } from "../games/kits";
import { COMPILER_OPTIONS } from "./type-check";

/** What {@link createStarter} takes. */
export interface StarterOptions {
  /** A game that has kits. */
  game: GamePackage;
  /** The bot's file. Its ending picks the language: `.ts`, `.js`, `.mjs`, `.cpp` or `.py`. */
  file: string;
  /** More files for a C++ or Python folder, such as the one-file runner: each one's name and where it is now. */
  handout?: Readonly<Record<string, string>>;
  /** The folder that a relative path starts from. The default is the process's working directory. */
  cwd?: string;
}

/** What {@link createStarter} did. Paths start as `file` does. */
export interface StarterResult {
  /** The files that it wrote, the bot first. */
  written: string[];
  /** Files that were there already with other content. They are untouched. */
  kept: string[];
}

const KITS: Record<string, [KitLanguage, starterEnding: string]> = {
  ".ts": ["typescript", ".ts"],
  ".js": ["typescript", ".js"],
  ".mjs": ["typescript", ".js"],
  ".cpp": ["cpp", ".cpp"],
  ".py": ["python", ".py"],
};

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

function plan({ game, file, handout = {} }: StarterOptions, folder: string): [string, string | Buffer][] {
  const [language, starterEnding] = KITS[endingOf(file)] ?? [];
  if (!language)
    throw new InputError(
      `${file}: the ending picks the language, and must be one of ${Object.keys(KITS).join(", ")}.`,
    );
  const kit = readKit(game, language);
  const starter = kit.get(`starter${starterEnding}`);
  if (!starter) throw new InputError(`${game.name} has no starter bot for ${endingOf(file)} files.`);
  const { base, name, ext } = parse(file);
  if (isKitFile(game, base))
    throw new InputError(`${quote(base)} is the name of a kit file. Choose another.`);

  if (language !== "typescript") {
    const extras = Object.entries(handout).map(([name, path]): [string, Buffer] => [
      name,
      readFileSync(path),
    ]);
    return [[base, starter], ...[...kit].filter(([name]) => !name.startsWith("starter.")), ...extras];
  }
  const test = String(kit.get("starter.test.ts")).replace('"./starter"', () => JSON.stringify(`./${base}`));
  return [[base, starter], [`${name}.test${ext}`, test], ...editorFiles(game, folder)];
}

/**
 * Writes a working bot, with its kit beside it. It overwrites nothing.
 *
 * @throws `InputError` if the bot's file exists, or the game has no starter in its language.
 */
export function createStarter(options: StarterOptions): StarterResult {
  const path = resolve(options.cwd ?? ".", options.file);
  const result: StarterResult = { written: [], kept: [] };
  const files = plan(options, dirname(path));
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) {
      throw new InputError(
        `${options.file} exists already, and was left as it is. Choose another name than ${quote(basename(path))}.`,
      );
    }
    for (const [name, content] of files) {
      const target = join(dirname(path), name);
      const shownAs = join(dirname(options.file), name);
      if (!existsSync(target)) {
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(target, content, { flag: "wx" });
        result.written.push(shownAs);
      } else if (!readFileSync(target).equals(Buffer.from(content))) result.kept.push(shownAs);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot write ${options.file}: ${describeFileError(error)}.`);
  }
  return result;
}
