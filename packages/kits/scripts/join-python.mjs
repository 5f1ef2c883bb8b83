import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parser } from "@lezer/python";

/** A module's docstring, the imports that follow it, and its other statements. */
function parseModule(path) {
  const source = readFileSync(path, "utf8");
  const text = (node) => source.slice(node.from, node.to);
  const docstring = parser.configure({ strict: true }).parse(source).topNode.firstChild;
  if (!docstring?.getChild("String")) throw new Error(`${path} must begin with a docstring.`);

  const imports = [];
  let last = docstring;
  while (last.nextSibling?.name === "ImportStatement") {
    last = last.nextSibling;
    imports.push(parseImport(last, text));
  }
  const classStarts = new Map(
    docstring.parent
      .getChildren("ClassDefinition")
      .map((node) => [text(node.getChild("VariableName")), node.from]),
  );
  return { source, docstring: text(docstring), imports, bodyStart: last.to, classStarts };
}

/** An import as the module that it takes from, if it names one, and what it takes: `a` or `a as b`. */
function parseImport(statement, text) {
  const keyword = statement.getChild("import");
  const from = statement.getChild("from");
  const names = [""];
  for (let token = keyword.nextSibling; token; token = token.nextSibling) {
    if (token.name === ",") names.push("");
    else if (!["(", ")", "Comment"].includes(token.name))
      names[names.length - 1] += token.name === "as" ? " as " : text(token);
  }
  const module = from && text({ from: from.to, to: keyword.from }).trim();
  return { module, names: names.filter(Boolean) };
}

/** Import lines with one line a module, in the usual order. `typing` is left to type checkers. */
function formatImports(imports) {
  const sortedOnce = (words) => [...new Set(words)].sort();
  const takenFrom = (module) =>
    sortedOnce(imports.filter((entry) => entry.module === module).flatMap((entry) => entry.names));
  const lineFor = (module) => `from ${module} import ${takenFrom(module).join(", ")}`;
  const modules = sortedOnce(imports.flatMap((entry) => entry.module ?? []));
  return [
    ...(modules.includes("__future__") ? [lineFor("__future__"), ""] : []),
    ...takenFrom(null).map((name) => `import ${name}`),
    ...modules.filter((module) => !["__future__", "typing"].includes(module)).map(lineFor),
    "",
    "TYPE_CHECKING = False  # Importing typing takes as long as starting Python.",
    "if TYPE_CHECKING:",
    `    ${lineFor("typing").replace("TYPE_CHECKING, ", "")}`,
  ].join("\n");
}

/**
 * A game's Python module with the shared modules inside it, in the order given. They go before its `Bot`, the
 * first thing that needs them, so that a reader meets the game's own names first.
 */
export function joinPython(path, sharedPaths) {
  const game = parseModule(path);
  const botStart = game.classStarts.get("Bot");
  if (botStart === undefined) throw new Error(`${path} must define a class Bot.`);

  const shared = sharedPaths.map(parseModule);
  const joinedNames = [path, ...sharedPaths].map((joined) => basename(joined, ".py"));
  const imports = [game, ...shared]
    .flatMap((part) => part.imports)
    .filter(({ module }) => !joinedNames.includes(module));
  const bodies = [
    game.source.slice(game.bodyStart, botStart),
    ...shared.map((part) => part.source.slice(part.bodyStart)),
    game.source.slice(botStart),
  ].map((body) => body.trim());
  return `${game.docstring}\n\n${formatImports(imports)}\n\n${bodies.join("\n\n\n")}\n`;
}
