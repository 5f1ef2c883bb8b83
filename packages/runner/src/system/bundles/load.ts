import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { type Context, compileFunction } from "node:vm";

/**
 * Compiles a self-contained CommonJS file.
 *
 * @returns A function that runs the file afresh, with new module state, and gives its exports.
 */
export function compileModule(
  file: string,
  options: { code?: string; context?: Context; require?: (name: string) => unknown } = {},
): () => Record<string, unknown> {
  const parameters = ["module", "exports", "require", "__filename", "__dirname"];
  const run = compileFunction(options.code ?? readFileSync(file, "utf8"), parameters, {
    filename: file,
    parsingContext: options.context,
  });
  const require = options.require ?? createRequire(file);
  const folder = dirname(file);
  return () => {
    const module = { exports: {} };
    run.call(module.exports, module, module.exports, require, file, folder);
    return module.exports;
  };
}

/** A module's default export, whether it was written as ESM or as `module.exports = ...`. */
export function defaultExport(exports: Record<string, unknown>): unknown {
  return exports?.default ?? (exports?.__esModule ? undefined : exports);
}
