import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";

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
