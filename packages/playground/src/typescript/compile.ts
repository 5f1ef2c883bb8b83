import ts from "typescript";
import { LOOP_CHECK } from "../description";

/** Puts a check in every loop, so that an endless one is stopped at its line, with the bot's log intact. */
const checkLoops: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const { factory } = context;
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isIterationStatement(node, false)) return node;
    const check = factory.createCallExpression(factory.createIdentifier(LOOP_CHECK), undefined, []);
    ts.setSourceMapRange(check, original);
    const body = factory.createBlock([factory.createExpressionStatement(check), node.statement]);
    return ts.visitEachChild(node, (child) => (child === node.statement ? body : child), context);
  };
  return (file) => visit(file) as ts.SourceFile;
};

/** A draft as a CommonJS module with its source map, or else its first mistake of syntax. */
export function compile(text: string): { code: string; map: string } | { message: string; line: number } {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: "bot.ts",
    reportDiagnostics: true,
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, sourceMap: true },
    transformers: { before: [checkLoops] },
  });
  const mistake = diagnostics?.[0];
  if (!mistake) return { code: outputText, map: sourceMapText as string };
  return {
    message: ts.flattenDiagnosticMessageText(mistake.messageText, " "),
    line: text.slice(0, mistake.start).split("\n").length,
  };
}
