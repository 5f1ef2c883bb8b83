import { InputError } from "@arena/game";
import { IS_WINDOWS } from "./child-processes";

/** Splits a command line into words. Quotes group and, except on Windows, a backslash escapes. Nothing is expanded. */
export function splitCommandLine(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let quote: string | undefined;
  for (let index = 0; index < line.length; index++) {
    const letter = line[index];
    const escapes =
      letter === "\\" && !IS_WINDOWS && quote !== "'" && (!quote || /["\\]/.test(line[index + 1]));
    if (escapes) word = (word ?? "") + (line[++index] ?? "");
    else if (letter === quote) quote = undefined;
    else if (!quote && (letter === '"' || letter === "'")) [quote, word] = [letter, word ?? ""];
    else if (quote || !/\s/.test(letter)) word = (word ?? "") + letter;
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (quote) throw new InputError(`the command has a ${quote} that is never closed.`, "broken-bot");
  return word === undefined ? words : [...words, word];
}
