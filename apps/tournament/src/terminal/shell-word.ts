/** Text as one word of a command that the user can paste into their shell. */
export function shellWord(text: string): string {
  if (process.platform === "win32")
    return /^[\w./\\:-]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
  return /^[\p{L}\p{N}_./:@=,+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
