// Each game's API for the page, read from the SDK's declarations and from the Python kits.
import { parser } from "@lezer/python";
import ts from "typescript";

const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const paragraphs = (text) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map(oneLine)
    .join("\n");

/** A declaration's own members, and then those that it inherits. */
function membersOf(node, file) {
  const baseName = node.heritageClauses?.[0].types[0].getText();
  const base = baseName && file.statements.find(({ name }) => name?.text === baseName);
  return [...(node.members ?? node.type?.members ?? []), ...(base ? membersOf(base, file) : [])];
}

function typescriptEntry(node, file) {
  const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  const members = membersOf(named, file).filter(
    (member) => !/^(#private|(protected |private )?static|private )/.test(member.getText()),
  );
  const text = node
    .getText()
    .replace(/\b(declare|abstract|readonly|get) (?=\w+\??[ (:])|;$/g, (word, _, at) =>
      at === 0 || word === ";" ? "" : word,
    );
  return {
    name: named.name?.text ?? "constructor",
    signature: oneLine(members.length > 0 ? text.replace(/:? \{.*/s, "") : text),
    doc: paragraphs(ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment) ?? "").replace(
      /\{@link (.*?) ?\}/g,
      "`$1`",
    ),
    members: members.map((member) => typescriptEntry(member, file)),
  };
}

/** @param names - Those in a manifest's `api`. */
export function typescriptApi(names, declarations) {
  const file = ts.createSourceFile("sdk.d.ts", declarations, ts.ScriptTarget.Latest, true);
  const entries = file.statements.map((node) => typescriptEntry(node, file));
  return names.map((name) => {
    const entry = entries.find((each) => each.name === name);
    if (!entry) throw new Error(`The SDK has no ${name}.`);
    return entry;
  });
}

function pythonEntries(block, source) {
  const textOf = (node, to = node.to) => source.slice(node.from, to);
  const docOf = (node) => {
    const text = node?.name === "ExpressionStatement" && node.getChild("String");
    return text ? paragraphs(textOf(text).slice(3, -3)) : "";
  };
  const entries = [];
  for (let node = block.firstChild; node; node = node.nextSibling) {
    if (!/^(ClassDefinition|FunctionDefinition|AssignStatement)$/.test(node.name)) continue;
    const body = node.getChild("Body");
    const signature = oneLine(textOf(node, body?.from)).replace(/^def |builtins\.|(?<=\()self(, )?/g, "");
    entries.push({
      name: /\w+(?=[(: ]|$)/.exec(signature.replace(/^class /, ""))[0],
      signature: signature.replace(/\b_Square\b/g, "Point").replace(/\b_Item\b/g, "T"),
      doc: docOf(body ? body.firstChild.nextSibling : node.nextSibling),
      members: node.name === "ClassDefinition" ? pythonEntries(body, source) : [],
    });
  }
  return entries;
}

/** A kit has the same names in Python's style, and without the game's title in front. */
export function pythonApi(names, kit) {
  const entries = pythonEntries(parser.parse(kit).topNode, kit);
  const find = (name) => entries.find((entry) => entry.name === name);
  const title = names[0].replace(/Bot$/, "");
  const inPython = (name) =>
    /^[a-z]/.test(name) ? name.replace(/[A-Z]/g, "_$&").toLowerCase() : name.replace(title, "");
  const bot = find("Bot");
  Object.assign(bot, { signature: "class Bot", members: [...bot.members, ...find("_BotBase").members] });
  return [...names.map(inPython), "param", "run", "Result"].flatMap((name) => {
    const entry = find(name);
    return entry ? { ...entry, members: entry.members.filter((member) => !member.name.startsWith("_")) } : [];
  });
}
