import { InputError } from "@arena/game";
import { parseToml } from "@arena/support/options";
import { quote, suggest } from "@arena/support/text";
import { brokenBot } from "../errors";

export const BOT_TOML = "bot.toml";
const EXAMPLES = { build: '["go", "build", "-o", "bot", "main.go"]', run: '["./bot"]' };
const KEYS = Object.keys(EXAMPLES);
const SHELL_WORDS = ["&&", "||", "|", ">", "<"];

/** What a bot.toml says: each command as a program and its arguments. */
export interface BotToml {
  build?: string[];
  run: string[];
}

function checkCommand(key: keyof BotToml, value: unknown): string[] {
  const isWord = (word: unknown): word is string => typeof word === "string" && !word.includes("\0");
  if (!Array.isArray(value) || !value.every(isWord) || !value[0]) {
    const got = value === undefined ? "but it is missing" : `got ${quote(value)}`;
    throw brokenBot(`${key} must be a list of words in quotes, such as ${EXAMPLES[key]}, ${got}.`);
  }
  const shellWord = value.find((word) => SHELL_WORDS.includes(word));
  if (shellWord)
    throw brokenBot(`${key} has ${quote(shellWord)}, but no shell reads it. Put the commands in a script.`);
  return value;
}

/** @throws An `InputError` with the code "broken-bot" that names the line or key at fault. */
export async function parseBotToml(text: string): Promise<BotToml> {
  try {
    const table = await parseToml(text);
    const unknown = Object.keys(table).find((key) => !KEYS.includes(key));
    if (unknown !== undefined)
      throw brokenBot(`there is no key ${quote(unknown)}. ${suggest(unknown, KEYS, "keys")}`);
    const hasBuild = table.build !== undefined && !(Array.isArray(table.build) && table.build.length === 0);
    return {
      ...(hasBuild && { build: checkCommand("build", table.build) }),
      run: checkCommand("run", table.run),
    };
  } catch (error) {
    throw error instanceof InputError ? brokenBot(`${BOT_TOML}: ${error.message}`) : error;
  }
}
