/** False in a browser, where commands are written for a POSIX shell. */
const IS_WINDOWS = globalThis.process?.platform === "win32";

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
