import { LOOP_CHECK } from "../../description";

interface Surroundings {
  /** What stack traces call the code. Their lines are one higher than its own. */
  fileName: string;
  require(name: string): unknown;
  /** Called on every pass of a loop. */
  check?(): void;
}

/** Runs CommonJS code, and gives its exports. */
export function runModule(code: string, { fileName, require, check }: Surroundings): Record<string, unknown> {
  const module = { exports: {} };
  const wrapped = `(function (exports, require, ${LOOP_CHECK}, module) {\n${code}\n})\n//# sourceURL=${fileName}`;
  // biome-ignore lint/security/noGlobalEval: running the user's code is this worker's job.
  globalThis.eval(wrapped)(module.exports, require, check, module);
  return module.exports;
}
