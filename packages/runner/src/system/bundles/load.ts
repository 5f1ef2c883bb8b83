import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";

/** Runs a self-contained CommonJS file, and gives its exports. */
export function runModule(file: string, code: string = readFileSync(file, "utf8")): Record<string, unknown> {
  const parameters = ["module", "exports", "require", "__filename", "__dirname"];
  const run = compileFunction(code, parameters, { filename: file });
  const module = { exports: {} };
  run.call(module.exports, module, module.exports, createRequire(file), file, dirname(file));
  return module.exports;
}

/** A module's default export, whether it was written as ESM or as `module.exports = ...`. */
export function defaultExport(exports: Record<string, unknown>): unknown {
  return exports?.default ?? (exports?.__esModule ? undefined : exports);
}
