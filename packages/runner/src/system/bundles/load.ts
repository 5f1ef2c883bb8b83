import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";

/**
 * Runs a self-contained CommonJS file, and gives its exports.
 *
 * @param globals - What it gets in place of the globals of these names.
 */
export function runModule(
  file: string,
  code: string = readFileSync(file, "utf8"),
  globals: Record<string, unknown> = {},
): Record<string, unknown> {
  const module = { exports: {} };
  const given = {
    module,
    exports: module.exports,
    require: createRequire(file),
    __filename: file,
    __dirname: dirname(file),
    ...globals,
  };
  compileFunction(code, Object.keys(given), { filename: file }).apply(module.exports, Object.values(given));
  return module.exports;
}
