import { builtinModules } from "node:module";
import { relative } from "node:path";
import type { Diagnostic } from "typescript";
import { COMPILER_OPTIONS } from "../../games/editor-files";
import { programPath } from "../../system/program-files";

/** "Cannot find name" or "cannot find module", with the advice to install Node's types. */
const NEEDS_NODE_TYPES = [2580, 2591];
const MODULE_NOT_FOUND = 2307;

/** A TypeScript file's type errors, one line each, or null where the compiler is not installed. JavaScript gives undefined. */
export async function findTypeErrors(main: string, cwd: string): Promise<string[] | null | undefined> {
  if (!/\.[cm]?ts$/.test(main)) return undefined;
  const ts = (await import("typescript").catch(() => undefined))?.default;
  if (!ts) return null;
  const paths = {
    "@arena/bot-sdk": [programPath("sdk.d.ts")],
    "@arena/game/define": [programPath("game-define.d.ts")],
  };
  // Leaving types out is a choice, not a mistake.
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...COMPILER_OPTIONS, noImplicitAny: false, types: [], paths },
    cwd,
  );
  const text = (diagnostic: Diagnostic): string =>
    ts.flattenDiagnosticMessageText(diagnostic.messageText, " ");
  const isAboutNode = (diagnostic: Diagnostic): boolean => {
    const name = /'(?:node:)?([^']*)'/.exec(text(diagnostic))?.[1] ?? "";
    const isModule = builtinModules.includes(name) || name === "@arena/game";
    return NEEDS_NODE_TYPES.includes(diagnostic.code) || (diagnostic.code === MODULE_NOT_FOUND && isModule);
  };
  // As `tsc` does. Most of the standard library's text is comments, which bear on no error.
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  return ts
    .getPreEmitDiagnostics(ts.createProgram([main], options, host))
    .filter((diagnostic) => diagnostic.file && !isAboutNode(diagnostic))
    .map((diagnostic) => {
      const { file, start = 0 } = diagnostic;
      const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      return `${relative(cwd, file?.fileName ?? main)}:${line}: ${text(diagnostic)}`;
    });
}
