import declarations from "playground:declarations";
import ts from "typescript";
import type { Kit } from "../description";

const BOT = "/bot.ts";

/** As in `arena check`, but with the sandbox's few globals in place of a browser's. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  noImplicitAny: false,
  noEmit: true,
  noLib: true,
  skipLibCheck: true,
  types: [],
};
const PREFERENCES: ts.UserPreferences = { includeCompletionsForModuleExports: true };

/** A draft, and the kit that it imports. */
export interface Source {
  text: string;
  kit: Pick<Kit, "module" | "source" | "sdk">;
}

/** A name's type and its documentation. */
export interface Description {
  signature: string;
  doc: string;
}

/** One completion. `source` and `data` say where the name would be imported from. */
export type Suggestion = Pick<ts.CompletionEntry, "name" | "sortText" | "source" | "data"> & { kind: string };

const files = new Map(Object.entries(declarations));
const versions = new Map<string, number>();

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: (path) => String(versions.get(path) ?? 0),
  getScriptSnapshot: (path) =>
    files.has(path) ? ts.ScriptSnapshot.fromString(files.get(path) ?? "") : undefined,
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => "/lib.es5.d.ts",
  fileExists: (path) => files.has(path),
  readFile: (path) => files.get(path),
});

function update(path: string, text: string): void {
  if (files.get(path) !== text) versions.set(path, (versions.get(path) ?? 0) + 1);
  files.set(path, text);
}

function serviceFor({ text, kit }: Source): ts.LanguageService {
  update("/node_modules/@arena/bot-sdk/index.d.ts", kit.sdk ?? kit.source);
  if (kit.sdk) update(`${kit.module.slice(1)}.ts`, kit.source);
  update(BOT, text);
  return service;
}

function describe(about: Pick<ts.QuickInfo, "displayParts" | "documentation">): Description {
  return {
    signature: ts.displayPartsToString(about.displayParts).replace(/^\(alias\) |\nimport \w+$/g, ""),
    doc: ts.displayPartsToString(about.documentation).replace(/\{@link ([^}]*?) ?\}/g, "`$1`"),
  };
}

/** A draft's errors, with their places in the text. */
export function findErrors(draft: Source): { from: number; to: number; message: string }[] {
  const syntax = serviceFor(draft).getSyntacticDiagnostics(BOT);
  const errors = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(BOT);
  return errors.map(({ start = 0, length = 0, messageText }) => ({
    from: start,
    to: start + length,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}

/** What could be typed at a position. */
export function suggest(draft: Source, position: number): Suggestion[] {
  const entries = serviceFor(draft).getCompletionsAtPosition(BOT, position, PREFERENCES)?.entries ?? [];
  return entries
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText, source, data }) => ({ name, kind, sortText, source, data }));
}

/** What a suggestion is, and the edits that would import it. */
export function explainSuggestion(draft: Source, position: number, { name, source, data }: Suggestion) {
  const format = ts.getDefaultFormatCodeSettings("\n");
  const details = serviceFor(draft).getCompletionEntryDetails(
    BOT,
    position,
    name,
    format,
    source,
    PREFERENCES,
    data,
  );
  const edits = (details?.codeActions?.[0]?.changes[0]?.textChanges ?? []).map(({ span, newText }) => ({
    from: span.start,
    to: span.start + span.length,
    insert: newText,
  }));
  return details && { ...describe(details), edits };
}

/** What the name at a position is. */
export function explainAt(draft: Source, position: number) {
  const about = serviceFor(draft).getQuickInfoAtPosition(BOT, position);
  // A name that does not exist has no kind, and "any" would only stand in the way of its error.
  if (!about?.kind) return undefined;
  return { ...describe(about), from: about.textSpan.start, to: ts.textSpanEnd(about.textSpan) };
}
