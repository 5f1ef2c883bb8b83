// A C++ kit's API for the page, read from its header.
import { parser } from "@lezer/cpp";
import type { ApiEntry, Kit } from "../description";

type CppNode = ReturnType<typeof parser.parse>["topNode"];

/** From its heading to the next one of that rank. */
const WORKINGS = /^\/\/ ==== The kit's own workings.*?(?=^\/\/ ====)/ms;
const TYPES = /^(Struct|Class|Enum)Specifier$/;
const DECLARATIONS = /^((Field|Alias)?Declaration|FunctionDefinition|Enumerator)$/;
/** What a declaration declares: the last word before its parameters, its value or its end. */
const NAME = /(\w+)(?=\(| =|$)/;
const SCORES = /#ifdef ARENA_FRACTIONAL_SCORES\n(.*)\n#else\n(.*)\n#endif/;
const SEARCH = /^#if defined\(ARENA_SEARCH\).*/m;
const FOR_SEARCH = "Write `#define ARENA_SEARCH` above the `#include` to have it.";

function childrenOf(node: CppNode | null): CppNode[] {
  const children: CppNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The comment that ends a declaration's line, or else those just above it. Indented lines in them are code. */
function docOf({ from, to }: CppNode, source: string): string {
  const beside = /^[;,]? *\/\/ (.*)/.exec(source.slice(to, source.indexOf("\n", to)))?.[1];
  const lines = source.slice(0, from).split("\n");
  if (lines.pop()?.trim()) return beside ?? "";
  const above = lines.slice(lines.findLastIndex((line) => !/^ *\/\//.test(line)) + 1);
  const text = above.map((line) => line.replace(/^ *\/\/ ?/, "").replace(/^ {4}(.*)/, "\n`$1`\n") || "\n");
  return (
    beside ??
    text
      .join(" ")
      .replace(/\s*\n\s*/g, "\n")
      .trim()
  );
}

/** @param prefix - What a bot writes before each of the block's names. */
function entriesIn(block: CppNode | null, source: string, prefix: string): ApiEntry[] {
  const textOf = (from: number, to: number): string => source.slice(from, to).replace(/\s+/g, " ").trim();
  let isPrivate = false;
  return childrenOf(block).flatMap((outer): ApiEntry | ApiEntry[] => {
    const node = outer.name === "TemplateDeclaration" ? (outer.lastChild as CppNode) : outer;
    if (node.name === "AccessSpecifier") isPrivate = !textOf(node.from, node.to).startsWith("public");
    if (node.name === "NamespaceDefinition") return entriesIn(node.lastChild, source, "kit::");
    const isType = TYPES.test(node.name);
    if (isPrivate || !(isType || DECLARATIONS.test(node.name))) return [];
    const body = isType
      ? node.lastChild
      : (node.getChild("FieldInitializerList") ?? node.getChild("CompoundStatement"));
    const text = textOf(node.from, body?.from ?? node.to).replace(/^(inline|explicit) |;$/g, "");
    const name = NAME.exec(text)?.[1];
    if (!name || /\boperator\b/.test(text)) return [];
    // The values of a plain enum stand beside it, and so are written as it is.
    const inner = /^enum (?!class)/.test(text) ? prefix : "";
    const members = isType ? entriesIn(body, source, inner) : [];
    const doc = docOf(outer, source);
    const fields = node.getChildren("FieldIdentifier");
    if (fields.length < 2) return { name, signature: text.replace(NAME, `${prefix}$1`), doc, members };
    const type = textOf(node.from, fields[0].from);
    const names = fields.map(({ from, to }) => textOf(from, to));
    return names.map((each) => ({ name: each, signature: `${type} ${each}`, doc, members }));
  });
}

/** @param module - The header's file name. */
export function describeCppKit(module: string, header: string, starter: string): Kit {
  const scores = header.includes("#define ARENA_FRACTIONAL_SCORES") ? "$1" : "$2";
  const parts = header.replace(WORKINGS, "").replace(SCORES, scores).split(SEARCH);
  const [usual, forSearch = []] = parts.map((source) => entriesIn(parser.parse(source).topNode, source, ""));
  const api = [...usual, ...forSearch.map((entry) => ({ ...entry, doc: `${entry.doc}\n${FOR_SEARCH}` }))];
  // The starter's heading is about files and commands that the playground does not have.
  return { module, source: "", starter: starter.replace(/^(\/\/.*\n)+\s*/, ""), api };
}
