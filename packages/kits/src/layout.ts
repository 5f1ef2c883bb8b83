// Lays out source text.

const WIDTH = 110;

/** Lines of source. Lists may nest, and `false` stands for no line. */
export type Lines = string | false | readonly Lines[];

export function joinLines(...lines: Lines[]): string {
  const flatten = (part: Lines): string[] =>
    part === false ? [] : typeof part === "string" ? [part] : part.flatMap(flatten);
  return flatten(lines).join("\n");
}

export function indent(spaces: number, ...lines: Lines[]): Lines {
  const text = joinLines(lines);
  return text !== "" && text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** The parts that are not empty, with blank lines between them. */
export function paragraphs(parts: readonly Lines[], blankLines = 1): string {
  return parts
    .map((part) => joinLines(part))
    .filter(Boolean)
    .join("\n".repeat(blankLines + 1));
}

/** Breaks text between words, into lines that still fit after `margin` columns. */
export function wrap(text: string, margin: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.length - 1;
    if (last >= 0 && margin + lines[last].length + word.length < WIDTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Any text as one line, without the characters that end a comment's line or that compilers warn of. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim();
}

/** A comment between slash-stars, from text that is already escaped. `margin` is how far it will be indented. */
export function blockComment(text: string, margin: number): Lines {
  const lines = wrap(text, margin + "/**  */".length);
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`);
  return ["/**", lines.map((line) => ` * ${line}`), " */"];
}

/** Items between brackets: on one line if they fit, and otherwise one to a line. */
export function bracketed(
  open: string,
  items: readonly string[],
  close: string,
  { margin = 0, step = 4, lastComma = "" } = {},
): string {
  const line = `${open}${items.join(", ")}${close}`;
  if (margin + line.length <= WIDTH || items.length === 0) return line;
  return joinLines(open.trimEnd(), indent(step, items.join(",\n") + lastComma), close.trimStart());
}

/** Fills each `{{slot}}` of a template. A slot alone on its line takes that line's indent, or leaves no line. */
export function fill(template: string, slots: Readonly<Record<string, Lines>>): string {
  return template.replace(/^( *)\{\{(\w+)\}\}\n|\{\{(\w+)\}\}/gm, (_, margin, alone, inline) => {
    const lines = slots[alone ?? inline];
    if (lines === undefined) throw new Error(`Nothing fills the slot ${alone ?? inline}.`);
    if (inline) return joinLines(lines);
    const text = joinLines(indent(margin.length, lines));
    return text && `${text}\n`;
  });
}
