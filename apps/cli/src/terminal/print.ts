const coloured = Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";

function styled(open: number, close: number): (text: string) => string {
  return (text) => (coloured ? `\x1b[${open}m${text}\x1b[${close}m` : text);
}

export const style = {
  bold: styled(1, 22),
  dim: styled(2, 22),
  red: styled(31, 39),
  green: styled(32, 39),
  yellow: styled(33, 39),
  whiteOnBlack: (text: string) => styled(40, 49)(styled(97, 39)(text)),
};

/** Control characters, and those that reverse the direction of the text after them. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;

function spellOut(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
}

/** A user's text on one line, with anything that could steer the terminal spelled out. */
export function plain(text: string): string {
  return text.replace(UNSAFE, spellOut);
}

/** Like {@link plain}, for text that may have several lines. */
export function plainLines(text: string, indent = ""): string {
  return text
    .split("\n")
    .map((line) => plain(line.replaceAll("\t", "    ")))
    .join(`\n${indent}`);
}

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  // JSON escapes the lowest control characters by itself, but not the rest.
  const escaped = (character: string): string =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(UNSAFE, escaped));
}

/** Says something on standard error, where it cannot spoil `--json`. The text is made harmless. */
export function notice(text: string): void {
  // On a terminal, a progress line may be in the way. It draws itself again.
  const erase = process.stderr.isTTY && process.env.TERM !== "dumb" ? "\r\x1b[K" : "";
  process.stderr.write(`${erase}${plainLines(text)}\n`);
}
