// What can be told of Java sources from their text.
import { posix } from "node:path";
import { textOf } from "../snapshot";

const COMMENTS_AND_TEXT =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}_$][\p{L}\p{N}_$]*|[{};.*(]/gu;
const DECLARES_TYPE = ["class", "interface", "enum", "record"];

/** The outline of one source file. */
export interface JavaSource {
  /** Empty for the default package. */
  packageName: string;
  /** Each import as it is written, without "static". */
  imports: string[];
  /** Its top-level types. */
  types: string[];
  /** The one of them that is public, after which javac wants the file named. */
  publicType?: string;
  /** The type with a method main. A nested one is named as in Outer$Inner. */
  mainType?: string;
  /** Set if its main lies outside any class, as Java 25 allows. Its class is then named after its file. */
  isCompact?: true;
  /** Set if its main is not static or takes no arguments, which needs Java 25. */
  hasNewMain?: true;
  /** Every identifier in it. */
  words: Set<string>;
}

/** Outlines by path. */
type JavaSources = ReadonlyMap<string, JavaSource>;

/** Outlines any text. What is no valid Java is left for the compiler to refuse. */
export function outlineJava(text: string): JavaSource {
  const tokens = text.replace(COMMENTS_AND_TEXT, " ").match(TOKEN) ?? [];
  const source: JavaSource = { packageName: "", imports: [], types: [], words: new Set(tokens) };
  /** For each open brace, the type whose body it starts, if any. */
  const scopes: (string | undefined)[] = [];
  let statement: string[] = [];
  for (const token of tokens) {
    if (!"{};".includes(token)) {
      statement.push(token);
      continue;
    }
    const [first, ...rest] = statement;
    if (first === "package") source.packageName = rest.join("");
    if (first === "import") source.imports.push(rest.filter((word) => word !== "static").join(""));
    if (token === "}") scopes.pop();
    if (token === "{") {
      const at = statement.findIndex(
        (word, index) => DECLARES_TYPE.includes(word) && statement[index - 1] !== ".",
      );
      const type = at < 0 ? undefined : statement[at + 1];
      if (type && scopes.length === 0) source.types.push(type);
      if (type && scopes.length === 0 && statement.includes("public")) source.publicType ??= type;
      if (statement.join(" ").includes("void main (") && scopes.every(Boolean)) {
        const isClassic = ["static", "String"].every((word) => statement.includes(word));
        if (scopes.length === 0) source.isCompact = true;
        else if (!source.mainType || (isClassic && source.hasNewMain)) {
          source.mainType = scopes.join("$");
          source.hasNewMain = isClassic ? undefined : true;
        }
      }
      scopes.push(type);
    }
    statement = [];
  }
  // The types that such a file declares are inside its class, where no other source sees them.
  const { packageName, imports, words, isCompact } = source;
  return isCompact ? { packageName, imports, words, types: [], isCompact, hasNewMain: true } : source;
}

/** The folder that a source's package is counted from, if the source lies where its package says. */
export function packageRoot(path: string, { packageName }: JavaSource): string | undefined {
  const folders = packageName ? packageName.split(".") : [];
  const root = posix.join(posix.dirname(path), ...folders.map(() => ".."));
  return posix.join(root, ...folders) === posix.dirname(path) ? root : undefined;
}

function canSee(user: JavaSource, { packageName }: JavaSource): boolean {
  // A name may also be written in full, with no import.
  return packageName === user.packageName || packageName.split(".").every((part) => user.words.has(part));
}

/**
 * The sources that the main one needs, by path and itself first. Tests, drafts and older copies are left out, since
 * they may not compile or may declare the same classes.
 */
export function sourcesUsed(main: string, sources: JavaSources): JavaSources {
  const declarers = new Map<string, [path: string, JavaSource][]>();
  for (const [path, source] of sources) {
    for (const type of new Set(source.types))
      declarers.set(type, [...(declarers.get(type) ?? []), [path, source]]);
  }
  const used = new Map<string, JavaSource>();
  const declared = new Set<string>();
  const use = (path: string, source: JavaSource): void => {
    used.set(path, source);
    for (const type of source.types) declared.add(`${source.packageName}.${type}`);
  };
  use(main, sources.get(main) as JavaSource);
  for (const [userPath, user] of used) {
    for (const word of user.words) {
      // Of several that declare a type, the one that is named after it wins, and then the nearest.
      const rank = (path: string): number =>
        (posix.parse(path).name === word ? 0 : 1000) + posix.relative(userPath, path).split("/").length;
      for (const [path, other] of (declarers.get(word) ?? []).toSorted(([a], [b]) => rank(a) - rank(b))) {
        if (canSee(user, other) && !declared.has(`${other.packageName}.${word}`)) use(path, other);
      }
    }
  }
  return used;
}

/** The outlines of the Java sources among some files, by path. */
export function outlineAll(files: Iterable<[path: string, content: Uint8Array]>): JavaSources {
  const sources = [...files].filter(([path]) => /\.java$/i.test(path));
  return new Map(sources.map(([path, content]) => [path, outlineJava(textOf(content))]));
}

/** The class of a source whose main is outside any: its file's name, if that can be a class's and is not in use. */
export function compactClassOf(path: string, { words }: JavaSource): string {
  const { name } = posix.parse(path);
  return /^[A-Z]\w*$/.test(name) && !words.has(name) ? name : "ArenaMain";
}

/** The full name of the class to start, or undefined if the source has no main. */
export function mainClassOf(path: string, source: JavaSource): string | undefined {
  const { packageName, mainType, isCompact } = source;
  if (isCompact) return compactClassOf(path, source);
  return mainType && (packageName ? `${packageName}.${mainType}` : mainType);
}

/** Where a class lies in a jar, or below a folder of classes. */
export function classFileOf(className: string): string {
  return `${className.replaceAll(".", "/")}.class`;
}
