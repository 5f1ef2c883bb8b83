// Each game's API for the page, read from the SDK's declarations and from the Python kits.
import { parser } from "@lezer/python";
import ts from "typescript";
import type { ApiEntry, Kit } from "../description";

type Declaration = ts.NamedDeclaration &
  Partial<Pick<ts.ClassDeclaration, "heritageClauses" | "members">> & { type?: Partial<ts.TypeLiteralNode> };
type PythonNode = ReturnType<typeof parser.parse>["topNode"];

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const paragraphs = (text: string): string =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map(oneLine)
    .join("\n");

/** A declaration's own members, and then those that it inherits. */
function membersOf(node: Declaration, file: ts.SourceFile): ts.NamedDeclaration[] {
  const baseName = node.heritageClauses?.[0].types[0].expression.getText();
  const base =
    baseName && file.statements.map(declarationIn).find(({ name }) => name?.getText() === baseName);
  const own = [...(node.members ?? node.type?.members ?? [])];
  const isNew = ({ name }: ts.NamedDeclaration): boolean =>
    !own.some((member) => member.name?.getText() === name?.getText());
  return [...own, ...(base ? membersOf(base, file).filter(isNew) : [])];
}

function declarationIn(node: ts.Node): Declaration {
  return (ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node) as Declaration;
}

function typescriptEntry(node: ts.Node, file: ts.SourceFile): ApiEntry {
  const named = declarationIn(node);
  const members = membersOf(named, file).filter(
    (member) => !/^(#private|(protected |private )?static|private )/.test(member.getText()),
  );
  const comment = ts.getJSDocCommentsAndTags(named).findLast(ts.isJSDoc)?.comment;
  const text = file.text
    .slice(node.getStart(), (node as ts.FunctionLikeDeclaration).body?.pos ?? node.end)
    .replace(/^export (abstract )?|^abstract override | = \{[^}]*settingsOf.*/gs, "")
    .replace(/\b(declare|abstract|readonly|get) (?=\w+\??[ (:])|;$/g, (word, _, at) =>
      at === 0 || word === ";" ? "" : word,
    );
  return {
    name: named.name?.getText() ?? "constructor",
    signature: oneLine(members.length > 0 ? text.replace(/:? \{.*/s, "") : text),
    doc: paragraphs(ts.getTextOfJSDocComment(comment) ?? "").replace(/\{@link (.*?) ?\}/g, "`$1`"),
    members: members.map((member) => typescriptEntry(member, file)),
  };
}

/** The names that a generated kit exports: the bot's class first, and each type before its parts. */
export function namesInKit(source: string): string[] {
  const { statements } = ts.createSourceFile("kit.ts", source, ts.ScriptTarget.Latest, true);
  const exported = statements.filter((node) => node.getText().startsWith("export "));
  const names = exported.map((node) => declarationIn(node).name?.getText() ?? "");
  // What follows the class is the author's forward model.
  const end = exported.findIndex(ts.isClassDeclaration) + 1;
  return [...names.slice(0, end).reverse(), ...names.slice(end).filter(Boolean)];
}

/** The entry of each name. Where two declarations have one name, the first counts. */
export function typescriptApi(names: string[], declarations: string): ApiEntry[] {
  const file = ts.createSourceFile("sdk.d.ts", declarations, ts.ScriptTarget.Latest, true);
  const entries = file.statements.map((node) => typescriptEntry(node, file));
  return names.map((name) => {
    const entry = entries.find((each) => each.name === name);
    if (!entry) throw new Error(`The SDK has no ${name}.`);
    return entry;
  });
}

function pythonEntries(block: PythonNode, source: string): ApiEntry[] {
  const textOf = (node: PythonNode, to = node.to): string => source.slice(node.from, to);
  const docOf = (node: PythonNode | null | undefined): string => {
    const text = node?.name === "ExpressionStatement" && node.getChild("String");
    return text ? paragraphs(textOf(text).slice(3, -3)) : "";
  };
  const entries: ApiEntry[] = [];
  for (let statement = block.firstChild; statement; statement = statement.nextSibling) {
    // A dataclass lies inside the statement that has its decorator.
    const node = statement.getChild("ClassDefinition") ?? statement;
    if (!/^(ClassDefinition|FunctionDefinition|AssignStatement)$/.test(node.name)) continue;
    const body = node.getChild("Body");
    const signature = oneLine(textOf(node, body?.from)).replace(/^def |builtins\.|(?<=\()self(, )?/g, "");
    entries.push({
      name: /\w+(?=[(: ]|$)/.exec(signature.replace(/^class /, ""))?.[0] ?? "",
      signature: signature.replace(/\b_Square\b/g, "Point").replace(/\b_Item\b/g, "T"),
      doc: docOf(body ? body.firstChild?.nextSibling : node.nextSibling),
      members: body && node.name === "ClassDefinition" ? pythonEntries(body, source) : [],
    });
  }
  return entries;
}

/** @param names - Those to list, before the ones that every kit has. Any that the kit lacks are left out. */
export function describePythonKit(module: string, source: string, starter: string, names: string[]): Kit {
  const entries = pythonEntries(parser.parse(source).topNode, source);
  const find = (name: string): ApiEntry | undefined => entries.find((entry) => entry.name === name);
  const members = ["Bot", "_BotBase"].flatMap((name) => find(name)?.members ?? []);
  Object.assign(find("Bot") as ApiEntry, { signature: "class Bot", members });
  const api = [...names, "param", "run", "Result"].flatMap((name) => {
    const entry = find(name);
    return entry ? { ...entry, members: entry.members.filter((member) => !member.name.startsWith("_")) } : [];
  });
  // The starter's heading is about files and commands that the playground does not have.
  return { module, source, starter: starter.replace(/^""".*?"""\s*/s, ""), api };
}
