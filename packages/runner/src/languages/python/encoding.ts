import { decodeText } from "@arena/support/text";

/** PEP 263: a comment on the first line, or on the second below a blank line or a comment. */
const DECLARATION = /^((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;
const UTF_8 = /^utf[-_]?8/i;

/** A source that declares an encoding keeps its bytes, for Python to read. Any other becomes UTF-8. */
export function cleanPythonSource(content: Buffer): Buffer {
  // Latin-1 gives every byte back as it was, so this changes only line endings.
  const bytes = decodeText(content.toString("latin1"));
  const declared = DECLARATION.exec(bytes)?.[2];
  if (declared && !UTF_8.test(declared)) return Buffer.from(bytes, "latin1");
  // An editor that saves with a byte-order mark, or as UTF-16, leaves a declaration that is no longer true.
  const mend = (all: string, before: string, name: string): string =>
    UTF_8.test(name) ? all : `${before}utf-8`;
  return Buffer.from(decodeText(content).replace(DECLARATION, mend));
}
