import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { programPath } from "./program-files";

/** A hash of the runtimes, the rates and all else of WebAssembly's sandbox that decides a match. */
export function wasmVersion(): string {
  const path = join(programPath("wasm-host.cjs"), "../../wasm/version");
  if (existsSync(path)) return readFileSync(path, "utf8");
  const problem =
    "this copy of Arena came with a kit, and lacks WebAssembly's sandbox. Install Arena to have it.";
  throw new InputError(problem, "no-wasm");
}
