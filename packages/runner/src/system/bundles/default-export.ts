/** A module's default export, whether it was written as ESM or as `module.exports = ...`. */
export function defaultExport(exports: Record<string, unknown>): unknown {
  return exports?.default ?? (exports?.__esModule ? undefined : exports);
}
