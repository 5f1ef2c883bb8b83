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

function posixWord(text: string): string {
  return /^[\p{L}\p{N}_./:@=,+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function powerShellWord(text: string): string {
  if (/^[\w./\\:-]+$/.test(text)) return text;
  // Double quotes suit cmd.exe too, but PowerShell expands what is inside them.
  return /[$`"“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${text}"`;
}

/** Text as one word of a command that the user can paste into their shell. On Windows, that is PowerShell. */
export const shellWord: (text: string) => string = IS_WINDOWS ? powerShellWord : posixWord;

/** A command to paste into the user's shell, with a file as its standard input if it has one. */
export function shellLine(
  words: readonly string[],
  input: string | null = null,
  windows = IS_WINDOWS,
): string {
  if (!windows) return words.map(posixWord).join(" ") + (input === null ? "" : ` < ${posixWord(input)}`);
  // PowerShell has no "<", and takes a quoted first word as text unless "&" comes before it.
  const call = words.map(powerShellWord).join(" ").replace(/^["']/, "& $&");
  return input === null ? call : `Get-Content -LiteralPath ${powerShellWord(input)} | ${call}`;
}
