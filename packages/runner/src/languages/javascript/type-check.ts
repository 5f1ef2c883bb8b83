import { builtinModules } from "node:module";
import { relative } from "node:path";
import type { Diagnostic } from "typescript";
import { COMPILER_OPTIONS } from "../../games/editor-files";
import { programPath } from "../../system/program-files";

/** "Cannot find name" or "cannot find module", with the advice to install Node's types. */
const NEEDS_NODE_TYPES = [2580, 2591];
const MODULE_NOT_FOUND = 2307;

const LONGEST_MESSAGE = 240;
const LONGEST_TYPE = 80;
const WORD_AS_STRING = /Type 'string' is not assignable to type '"[^']*'\.$/;
const KEEP_THE_WORD =
  'Where the word is first written, give it its type, as in "up" as Direction or const all: Action[] = [].';

/** The compiler explains an error from the outside in, a line for each step, so the last lines name the cause. */
function summarise(explanation: string): string {
  const steps = explanation.split("\n").map((step) => step.trim());
  const isTooLong = (): boolean => steps.join(" ").length > LONGEST_MESSAGE;
  while (steps.length > 1 && isTooLong()) steps.shift();
  const cause = steps.join(" ");
  const message = isTooLong()
    ? cause.replace(/'([^']*)'/g, (quoted, type) =>
        type.length > LONGEST_TYPE ? `'${type.slice(0, LONGEST_TYPE)}...'` : quoted,
      )
    : cause;
  return WORD_AS_STRING.test(message) ? `${message} ${KEEP_THE_WORD}` : message;
}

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
    ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n");
  const isAboutNode = (diagnostic: Diagnostic): boolean => {
    const name = /'(?:node:)?([^']*)'/.exec(text(diagnostic))?.[1] ?? "";
    const isModule = builtinModules.includes(name) || name === "@arena/game";
    return NEEDS_NODE_TYPES.includes(diagnostic.code) || (diagnostic.code === MODULE_NOT_FOUND && isModule);
  };
  // As `tsc` does. Most of the standard library's text is comments, which bear on no error.
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram([main], options, host);
  // Comparing the types of two copies of zod never ends, and fills the memory.
  const hasZod = program.getSourceFiles().some(({ fileName }) => fileName.includes("/node_modules/zod/"));
  if (hasZod && program.getSourceFile(paths["@arena/game/define"][0]))
    return [`${relative(cwd, main)}: take z from "@arena/game/define", and not from "zod".`];
  return ts
    .getPreEmitDiagnostics(program)
    .filter((diagnostic) => diagnostic.file && !isAboutNode(diagnostic))
    .map((diagnostic) => {
      const { file, start = 0 } = diagnostic;
      const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      return `${relative(cwd, file?.fileName ?? main)}:${line}: ${summarise(text(diagnostic))}`;
    });
}
