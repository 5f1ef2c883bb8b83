import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readLimited } from "../files";
import { decodeText, InputError, quote } from "../text";

const MAX_BYTES = 1024 * 1024;

/** @throws An `InputError` with the code "bad-file" that names the line, and the likely slip. */
export async function parseToml(text: string): Promise<Record<string, unknown>> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const cause = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    let advice = "";
    if (/[“”‘’]/.test(line)) advice = ' Use straight quotes ("), not curly ones.';
    else if (line.includes("\u00a0")) advice = " It has a non-breaking space: type that space again.";
    else if (line.includes("\\")) advice = " Write paths with / in place of \\.";
    else if (/=\s*[^\s"'[{]/.test(line) && !cause.includes("redefine")) advice = " Text goes in quotes.";
    throw new InputError(
      `line ${error.line} is not valid TOML (${cause}): ${quote(line.trim())}.${advice}`,
      "bad-file",
    );
  }
}

/**
 * Reads a TOML file of options.
 *
 * @param check - Makes options of the file's keys. It also gets the folder that its paths start from, and its text.
 * @throws An `InputError` with the code "bad-file" that names the file, for any that `check` throws too.
 */
export async function readOptionFile<T>(
  path: string,
  check: (table: Record<string, unknown>, file: { folder: string; text: string }) => T | Promise<T>,
): Promise<T> {
  try {
    const text = decodeText(readLimited(path, "it", MAX_BYTES));
    return await check(await parseToml(text), { folder: dirname(resolve(path)), text });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, "bad-file") : error;
  }
}

/** A file's `game`: a module's path starts from the file's folder, and a name stays as it is. */
export function resolveGameKey(game: string, folder: string): string {
  const path = resolve(folder, game);
  return /^\.|\.[cm]?[jt]s$/.test(game) && existsSync(path) ? path : game;
}
