import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { InputError } from "@arena/game";
import { decodeText, quote } from "@arena/support/text";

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

async function readText(path: string): Promise<string> {
  try {
    if ((await stat(path)).size > MAX_BYTES)
      throw new InputError("it is over 1 MiB, the limit for this file.", "bad-file");
    return decodeText(await readFile(path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = Object(error);
    if (code === "ENOENT") throw new InputError("there is no such file.", "bad-file");
    throw code ? new InputError(`it cannot be read as a file (${code}).`, "bad-file") : error;
  }
}

/** Reads a file of options. @throws An `InputError` whose message follows the file's name. */
export async function readTomlFile(path: string): Promise<Record<string, unknown>> {
  return parseToml(await readText(path));
}

/** A file's `game`: a module's path starts from the file's folder, and a name stays as it is. */
export function resolveGameKey(game: string, folder: string): string {
  const path = resolve(folder, game);
  return /^\.|\.[cm]?[jt]s$/.test(game) && existsSync(path) ? path : game;
}
