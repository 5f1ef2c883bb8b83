// Finds the main source of a folder of Java sources, which may lie many folders down.
import { basename, join, posix } from "node:path";
import { isFile } from "@arena/support/files";
import { blameReading } from "../blame";
import { broughtProgram } from "../brought-program";
import type { Project, ProjectFolder } from "../driver";
import { brokenBot } from "../errors";
import { readSource } from "../file-set";
import { type JavaSource, outlineJava, packageRoot } from "./sources";

const MAX_FOLDERS = 200;
const NOT_SOURCES = /^(tests?|target|build|out|gradle)$/i;
const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

const isJava = (path: string): boolean => /\.java$/i.test(path);

const hasBuildFile = (folder: string): boolean => BUILD_FILES.some((name) => isFile(join(folder, name)));

/** The sources in and below a folder, and whether each reads like a bot. It stops at a bot in another language. */
function allSources({ path, list }: ProjectFolder): Map<string, boolean> {
  const found = new Map<string, boolean>();
  const folders = [""];
  for (const folder of folders) {
    const { sources, botLike, folders: inner } = list(folder);
    for (const name of sources) found.set(posix.join(folder, name), botLike.has(name));
    if ([...botLike].some((name) => !isJava(name))) break;
    // Below src/main or a package's first folder, these are names like any other.
    const isTop = /^([^/]+\/)?(src)?$/.test(folder) || hasBuildFile(join(path, folder));
    const wanted = inner.filter((name) => !(isTop && NOT_SOURCES.test(name)));
    if (folders.length < MAX_FOLDERS) folders.push(...wanted.map((name) => posix.join(folder, name)));
  }
  return found;
}

/** A source that cannot be read is refused with its own bot, and must not take a whole class with it. */
function outlineFile(path: string): JavaSource {
  try {
    return outlineJava(readSource(path, path));
  } catch (error) {
    blameReading(error);
    return outlineJava("");
  }
}

export function findJavaProject(folder: ProjectFolder): Project | undefined {
  const top = folder.list("");
  if (!top.sources.every(isJava)) return undefined;
  const sources = allSources(folder);
  const botLike = [...sources.keys()].filter((path) => sources.get(path));
  if (!(botLike.length > 0 ? botLike : [...sources.keys()]).every(isJava)) return undefined;

  const outlines = new Map(
    [...sources.keys()].filter(isJava).map((path) => [path, outlineFile(join(folder.path, path))]),
  );
  const mains = [...outlines].flatMap(([path, { mainType, isCompact }]) =>
    mainType || isCompact ? path : [],
  );
  const choices = mains.some((path) => sources.get(path)) ? mains.filter((path) => sources.get(path)) : mains;
  if (choices.length === 0) return undefined;

  const named = (stem: string): string[] =>
    choices.filter((path) => posix.parse(path).name.toLowerCase() === stem.toLowerCase());
  const rules: [paths: string[], reason: string][] = [
    [choices, "it is the only bot there with a main method"],
    [named("bot"), "it is called Bot"],
    [named("main"), "it is called Main"],
    [named(basename(folder.path)), "it is named after its folder"],
  ];
  const [[main], reason] = rules.find(([paths]) => paths.length === 1) ?? [[], ""];
  if (!folder.isOneBot) {
    // A class's folder may hold Java too, but not as one tree of packages with a single main.
    const isOneTree = [...outlines].every(([path, source]) =>
      /^(\.|src(\/main\/java)?)$/.test(packageRoot(path, source) ?? ""),
    );
    const holdsJava = (name: string): boolean =>
      [...outlines.keys()].some((path) => path.startsWith(`${name}/`));
    const looseCount = top.sources.length + top.programs.length + top.zips.length;
    const hasOthers = looseCount > 0 || choices.length > 1 || !top.folders.every(holdsJava);
    if (!hasBuildFile(folder.path) && (!isOneTree || hasOthers)) return undefined;
  }
  const program = broughtProgram(folder, top.programs, [...outlines.keys()], /javac|mvn|gradle|maven/i);
  if (program) return program;
  if (main) return { main, reason, rivals: choices.filter((path) => path !== main) };
  throw brokenBot(
    `one bot is needed here, but ${choices.slice(0, 5).join(", ")} each have a main method. Leave the others out, or call the bot's class Bot or Main.`,
  );
}
