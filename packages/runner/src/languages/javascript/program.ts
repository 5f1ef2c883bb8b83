// A JavaScript bot that exports nothing, and speaks the protocol itself.
import { basename } from "node:path";
import { type BundleRequest, bundle } from "../../system/bundles/bundle";
import { readSource } from "../file-set";

const EXPORTS_A_BOT = /\bexport\s+default\b|\bexport\s*\{[^{}]*\bdefault\b|\bcreatePlayer\b/;
const READS_INPUT = /\bstdin\b|\b(read|readSync|readFileSync|createReadStream)\)?\(\s*0\b|\bfd:\s*0\b/;

/** Bundles a bot, as a program if it reads its own standard input, and otherwise as a module for the SDK to run. */
export async function bundleBot(request: BundleRequest) {
  const text = readSource(request.specifier, basename(request.specifier));
  if (!EXPORTS_A_BOT.test(text)) {
    const program = await bundle({ ...request, isProgram: true });
    const mayExportBot = /\bexports\b/.test(text) && program.code.includes("createPlayer");
    if (READS_INPUT.test(program.code) && !mayExportBot) return { ...program, usesKit: false };
  }
  return { ...(await bundle(request)), usesKit: true };
}
