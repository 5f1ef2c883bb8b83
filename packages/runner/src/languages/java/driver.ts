import { basename, delimiter, dirname, join, parse, posix } from "node:path";
import { writeStaged } from "../../system/staging";
import { buildInCopy } from "../build-in-copy";
import { sourceWord } from "../compile";
import type { BuildContext, CopiedBot, LanguageDriver, StarterRequest } from "../driver";
import { brokenBot, isBotsFault, isMissingProgram, rewording } from "../errors";
import { starterWithKit } from "../kit-sources";
import type { Tool } from "../toolchain";
import { collectJava, inPackage } from "./collect";
import { findJavaProject } from "./project";
import {
  classFileOf,
  compactClassOf,
  type JavaSource,
  mainClassOf,
  outlineAll,
  outlineJava,
  packageRoot,
  sourcesUsed,
} from "./sources";
import { COMPILER_FLAGS, compilerOf, findJava, runtimeFlags } from "./toolchain";

const CLASSES = "arena-classes";
/** The release from which a main may be outside any class, not static, or without arguments. */
const NEW_MAINS = 25;
/** Nothing reports what Java reads, so this tells only whether a source may read anything. */
const OPENS_FILES = /^(File|Paths?$|RandomAccessFile|ProcessBuilder|exec$|URL)/;
const SHARED_KIT = "ArenaKit";

/** A source's path for javac, which refuses a public class in a file of another name, such as "Bot (1).java". */
function unitFor(path: string, source: JavaSource, { snapshot, home }: CopiedBot): string {
  const type = source.isCompact ? compactClassOf(path, source) : source.publicType;
  const name = `${type ?? posix.parse(path).name}.java`;
  if (posix.basename(path) === name) return sourceWord(path);
  const renamed = posix.join("renamed", path, name);
  writeStaged(join(home, renamed), snapshot.files[path]);
  return renamed;
}

/** Compilers' messages, about files as their author named them. */
function withOwnNames(text: string): string {
  return text.replace(/^renamed[\\/](.+?\.java)[\\/][^\\/:]+(?=:\d)/gim, "$1");
}

/**
 * The folders where resources are looked for, the main source's own first: those that Maven and Gradle have for each
 * module, and those that editors keep beside a tree of sources.
 *
 * @param roots - Where the packages of the sources that are used start.
 */
function resourceFolders(paths: readonly string[], roots: readonly string[]): string[] {
  const beside = roots.flatMap((root) =>
    ["../resources", "../res", "resources", "res"].map((name) => posix.join(root, name)),
  );
  const ofModules = paths
    .flatMap((path) => /^(.*\/)?src\/main\/resources(?=\/)/.exec(path)?.[0] ?? [])
    .sort();
  return [...new Set([...beside, ...ofModules])].filter((folder) =>
    paths.some((path) => path.startsWith(`${folder}/`)),
  );
}

/** The jar or the folder of classes in which a bot came ready built. Stale ones were left out when it was read. */
function broughtClasses({ snapshot }: CopiedBot, mainClass: string): string | undefined {
  const classFile = classFileOf(mainClass);
  for (const [path, content] of Object.entries(snapshot.files)) {
    if (path.endsWith(".jar") && Buffer.from(content).includes(classFile)) return path;
  }
  const path = Object.keys(snapshot.files).find((one) => `/${one}`.endsWith(`/${classFile}`));
  return path && (path.slice(0, -classFile.length) || ".");
}

async function compileSources(bot: CopiedBot, args: string[], java: Tool, context: BuildContext) {
  const javac = compilerOf(java);
  const words = [...javac.words, ...COMPILER_FLAGS, ...args];
  const cacheKey = [bot.snapshot.hash, javac.version];
  const build = { ...javac, words, home: bot.home, cacheKey, failure: "it does not compile" };
  return buildInCopy(context, build).then(withOwnNames, rewording(withOwnNames));
}

/** One brace too many also leaves a main outside its class, so the compiler's errors come first. */
async function refuseNewMain(compiling: Promise<string>, { version }: Tool): Promise<never> {
  const advice = `a main of this form needs Java ${NEW_MAINS}, and this machine has ${version}. Inside a class, write: public static void main(String[] args)`;
  await compiling.catch(rewording((reason) => `${reason}\nAlso, ${advice}`));
  throw brokenBot(advice);
}

/** Whether a bot's class of that name would hide a type that it needs, or be hidden by one that it inherits. */
function isTaken(name: string, kit: [string, string | Buffer][]): boolean {
  const declaration = new RegExp(`^[a-z ]*(class|enum|interface) ${name}\\s`, "m");
  return (
    /^(String|Object|List|ArrayList|Override)$/.test(name) ||
    kit.some(([, content]) => declaration.test(content.toString()))
  );
}

/** Names the starter's class after its file, and puts all in the package that the folder stands for. */
function starter(request: StarterRequest): [string, string | Buffer][] {
  const stem = parse(request.path).name;
  const files = starterWithKit(request, "java");
  const canNameClass = /^\p{Lu}[\p{L}\p{N}_]*$/u.test(stem) && !isTaken(stem, files.slice(1));
  const folders = /[\\/]src[\\/]main[\\/]java[\\/](.+)/.exec(dirname(request.path))?.[1] ?? "";
  return files.map(([name, content], index) => {
    if (!/\.java$/i.test(name)) return [name, content];
    let text = content.toString();
    if (index === 0) {
      // Only a public class must be named after its file.
      text = canNameClass ? text.replaceAll("Starter", stem) : text.replace("public class", "class");
      text = text.replaceAll("Starter.java", basename(request.path));
    }
    const packaged = inPackage(folders.replace(/[\\/]/g, "."), folders ? `\n\n${text}` : text);
    return [name, packaged.replace("; \n", ";\n")];
  });
}

/** Undoes that, so that a starter is known under any name and in any package. */
function withoutOwnName(text: string): string {
  const [type] = outlineJava(text).types;
  const renamed = type
    ? text.replace(/[\p{L}\p{N}_$]+/gu, (word) => (word === type ? "Starter" : word))
    : text;
  return renamed.replace(/^\s*package [\w.]+;|\bpublic (?=class)|(?<!\S)\S+\.java\b/g, "");
}

export const java: LanguageDriver = {
  name: "java",
  endings: [".java"],
  toolingFiles: /(Tests?|^(module|package)-info)\.java$/,
  toolingMayBeBots: true,
  mainFileSigns: /\brun\s*\(\s*new\s|\bextends\s+\w+Bot\b|"ready\b/,
  parameterExample: 'param("boldness", 5, 1, 10)',
  describe: async () => ({ version: `Java ${compilerOf(await findJava()).version}`, libraries: [] }),
  references(text) {
    const { words, imports } = outlineJava(text);
    const classes = [...words].filter((word) => /^\p{Lu}/u.test(word));
    return [...classes, ...imports].map((name) => `${name.replaceAll(".", "/")}.java`);
  },
  sample: {
    name: "Sample.java",
    text: 'class Sample { public static void main(String[] args) { System.out.println("ready"); } }\n',
  },
  findProject: findJavaProject,
  findsSourcesByContent: true,
  collect: collectJava,
  starter,
  withoutOwnName,

  async build(bot, context) {
    const { snapshot, home } = bot;
    const runtime = await context.once("Java", findJava);
    const sources = outlineAll(Object.entries(snapshot.files));
    const main = sources.get(snapshot.main);
    const mainClass = main && mainClassOf(snapshot.main, main);
    if (!mainClass) throw brokenBot("it has no main method.");
    const used = [...sourcesUsed(snapshot.main, sources)];
    const units = used.map(([path, source]) => unitFor(path, source, bot));
    const jars = Object.keys(snapshot.files)
      .filter((path) => path.endsWith(".jar"))
      .sort();
    let classes = CLASSES;
    const args = ["-d", CLASSES, "-cp", [CLASSES, ...jars].join(delimiter), ...units];
    const compiling = compileSources(bot, args, runtime, context);
    if (main.hasNewMain && Number.parseInt(runtime.version, 10) < NEW_MAINS)
      await refuseNewMain(compiling, runtime);
    const warnings = await compiling.catch((error) => {
      // It may need a compiler or libraries that only its author has.
      const cannotCompile = isBotsFault(error) || isMissingProgram(error);
      const brought = cannotCompile && broughtClasses(bot, mainClass);
      if (!brought) throw error;
      classes = brought;
      return `It plays as it was built in ${brought}, since ${error.message}`;
    });
    const roots = used.map(([path, source]) => packageRoot(path, source) ?? posix.dirname(path));
    const resources = resourceFolders(Object.keys(snapshot.files), roots);
    // A resource may also lie beside the sources.
    const places = new Set([classes, ...resources, ...jars, ...roots, "src", "."]);
    const classPath = [...places].map((path) => join(home, path)).join(delimiter);
    const words = [...runtime.words, ...runtimeFlags(context.memoryMb), "-cp", classPath, mainClass];
    const own = [...sources.values()].filter(({ publicType }) => publicType !== SHARED_KIT);
    const opensFiles =
      jars.length > 0 || own.some(({ words }) => [...words].some((word) => OPENS_FILES.test(word)));
    return { words, needs: runtime.needs, warnings, outside: { reportsReads: !opensFiles } };
  },

  debug({ launch, inputFile }) {
    const [program, ...args] = launch.command.words;
    const agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=localhost:5005";
    return { words: [program, agent, ...args], input: inputFile };
  },
};
