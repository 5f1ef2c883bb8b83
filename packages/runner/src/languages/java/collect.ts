import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFile, isFolder, portablePath } from "@arena/support/files";
import type { CollectedBot, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { addKit, usesKitOf } from "../kit-sources";
import {
  classFileOf,
  type JavaSource,
  mainClassOf,
  outlineAll,
  outlineJava,
  packageRoot,
  sourcesUsed,
} from "./sources";

/** A game's kit is a class that is named after it, as BouldersBot is, and FourInARowBot for four-in-a-row. */
const isKitClass = (word: string, game: string): boolean =>
  [game, game.replace(/[-_]/g, "")].some((name) => word.toLowerCase() === `${name}bot`) &&
  /^[A-Z]/.test(word);

/** Adds a loose source, and the sources that it names in its own package and in those that it imports. */
function addNamedSources({ main, files }: UnreadBot): void {
  const reached = new Set([main]);
  for (const path of reached) {
    const source = outlineJava(files.add(path).toString());
    const root = packageRoot(path.replaceAll("\\", "/"), source);
    const packages = source.imports.map((name) => name.replace(/\.[\p{Lu}*].*/u, "").split("."));
    for (const folder of [dirname(path), ...(root ? packages.map((parts) => join(root, ...parts)) : [])]) {
      if (!isFolder(folder)) continue;
      for (const name of readdirSync(folder)) {
        const [, type] = /^(.+)\.java$/.exec(name) ?? [];
        const place = join(folder, name);
        const isNamed = source.words.has(type) && !source.types.includes(type);
        if (isNamed && isFile(place) && files.allows(place)) reached.add(place);
      }
    }
  }
}

/** Puts the official kit beside the main source, in the package where the bot looks for it. Says if it is used. */
function supplyKit(bot: UnreadBot, used: readonly JavaSource[]): boolean {
  const { game } = bot;
  const userOf = (name: string) =>
    used.find(({ words }) => [...words].some((word) => isKitClass(word, name)));
  if (!usesKitOf(game, (name) => userOf(name) !== undefined)) return false;
  const imported = used.flatMap(({ imports }) => imports.map((name) => name.split(".")));
  const packages = imported.flatMap((parts) => {
    const kitAt = parts.findIndex((part) => isKitClass(part, game.name));
    return kitAt > 0 ? parts.slice(0, kitAt).join(".") : [];
  });
  // Nothing can be imported from the default package, so a bot in a package gets the kit in that package.
  const packageName = packages[0] ?? userOf(game.name)?.packageName;
  addKit(bot, "java", (content) => Buffer.from(inPackage(packageName, content.toString())));
  return true;
}

/** A source of the default package, moved into another. Its lines keep their numbers. */
export function inPackage(packageName: string, source: string): string {
  return packageName ? `package ${packageName}; ${source}` : source;
}

/** Takes out the classes and jars that were built from the bot before its sources last changed. */
function dropStaleBuilds({ files }: UnreadBot, sourcePaths: readonly string[], mainClass: string): void {
  const changedMs = Math.max(...sourcePaths.map((path) => statSync(join(files.folder, path)).mtimeMs));
  const classFile = classFileOf(mainClass);
  for (const [path, content] of files) {
    const holdsMain = path.endsWith(".jar")
      ? content.includes(classFile)
      : basename(path) === basename(classFile);
    if (holdsMain && statSync(path).mtimeMs < changedMs) files.delete(path);
  }
}

export function collectJava(bot: UnreadBot): CollectedBot {
  const { main, files, ownsFolder } = bot;
  if (!ownsFolder) addNamedSources(bot);
  const relative = (path: string): string => portablePath(files.folder, path);
  const sources = outlineAll([...files].map(([path, content]) => [relative(path), content]));
  const used = sourcesUsed(relative(main), sources);
  const usesKit = supplyKit(bot, [...used.values()]);
  const [[mainPath, mainSource]] = used;
  const mainClass = mainClassOf(mainPath, mainSource);
  if (!mainClass) {
    const body = usesKit ? `run(new ${mainSource.types[0]}());` : "...";
    throw brokenBot(
      `${basename(main)} has no main method. Add: public static void main(String[] args) { ${body} }`,
    );
  }
  dropStaleBuilds(bot, [...used.keys()], mainClass);
  return { usesKit };
}
