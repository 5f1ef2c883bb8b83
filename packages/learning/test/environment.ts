import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { writeEnvironment } from "@arena/learning";
import { folderWith } from "../../../test/support/folders";
import { findProgram } from "../../../test/support/programs";

export const TESTS = fileURLToPath(new URL("python", import.meta.url));

export async function environmentFor(game) {
  const out = folderWith();
  await writeEnvironment({ game, out });
  return out;
}

export function python(cwd, ...words) {
  const env = { ...process.env, PYTHONPATH: TESTS, OPENBLAS_NUM_THREADS: "1" };
  return promisify(execFile)(findProgram("gymnasium"), ["-B", ...words], { cwd, env });
}
