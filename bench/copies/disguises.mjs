// Disguises a source as a copier would, with each language's own parser.
import { execFileSync } from "node:child_process";
import { transformSync } from "esbuild";
import ts from "typescript";

const PYTHON = `
import ast, json, keyword, random, re, sys
steps, tree, names = sys.argv[1].split(), ast.parse(sys.stdin.read()), {}
random.seed(1)
for node in list(ast.walk(tree)):
    for field in ("id", "arg", "attr", "name"):
        name = getattr(node, field, None)
        if isinstance(name, str): setattr(node, field, names.setdefault(name, f"name{len(names)}"))
    if isinstance(node, ast.Constant) and type(node.value) in (int, float): node.value += 1
    body = getattr(node, "body", None)
    if not isinstance(body, list): continue
    is_outer = isinstance(node, (ast.Module, ast.ClassDef))
    if "functions" in steps and is_outer or "statements" in steps and not is_outer: random.shuffle(body)
    if "padded" in steps and not is_outer:
        for place in range(len(body) - 1, -1, -1):
            if random.random() < 1 / 3: body.insert(place, ast.parse("print(1)").body[0])
print(ast.unparse(tree))`;

function disguiseTypescript(text, steps, random) {
  const names = new Map();
  const { factory } = ts;
  const filler = () => factory.createExpressionStatement(factory.createIdentifier("console.log(1)"));
  const shuffledIf = (step, items) => (steps.includes(step) ? random.shuffled([...items]) : [...items]);
  const change = (context) =>
    function visit(given) {
      if (ts.isIdentifier(given) && given.text !== "undefined") {
        if (!names.has(given.text)) names.set(given.text, `name${names.size}`);
        return factory.createIdentifier(names.get(given.text));
      }
      if (ts.isNumericLiteral(given)) return factory.createNumericLiteral(Number(given.text) + 1);
      const node = ts.visitEachChild(given, visit, context);
      if (ts.isSourceFile(node))
        return factory.updateSourceFile(node, shuffledIf("functions", node.statements));
      if (ts.isClassDeclaration(node)) {
        const { modifiers, name, typeParameters, heritageClauses, members } = node;
        const parts = [modifiers, name, typeParameters, heritageClauses, shuffledIf("functions", members)];
        return factory.updateClassDeclaration(node, ...parts);
      }
      if (!ts.isBlock(node)) return node;
      const padded = (one) => (steps.includes("padded") && random.int(3) === 0 ? [filler(), one] : one);
      return factory.updateBlock(node, shuffledIf("statements", node.statements).flatMap(padded));
    };
  const [file] = ts.transform(ts.createSourceFile("bot.ts", text, ts.ScriptTarget.Latest), [
    change,
  ]).transformed;
  return ts.createPrinter({ removeComments: true }).printFile(file);
}

/** Each of them changes every name and number, drops the comments, and lays the code out anew. */
export const DISGUISES = {
  "Names, numbers, comments and layout": [],
  "The same, and the order of functions": ["functions"],
  "The same, and a line added before every third": ["functions", "padded"],
  "Names and so on, with all statements shuffled": ["functions", "statements"],
};

export function disguise({ path, text }, steps, random) {
  if (path.endsWith(".ts")) return disguiseTypescript(text, steps, random);
  return execFileSync("python3", ["-c", PYTHON, steps.join(" ")], { input: text, encoding: "utf8" });
}

/** It also removes the types, and rewrites loops and conditions. */
export const minify = ({ text }) => transformSync(text, { loader: "ts", minify: true }).code;
