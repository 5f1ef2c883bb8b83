// A value as words of the protocol, and back. docs/protocol.md has the format, which the generated kits also speak.
import { InputError, quote } from "@arena/support/text";
import type { DataShape, ObjectShape, ShapeChoice } from "../data-shape";
import { parseWholeNumber } from "../protocol/lines";

type Fields = Record<string, unknown>;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const BOOLEANS = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));

/** Capitals are escaped too, because an answer is read in lower case. */
function formatText(text: string): string {
  const escaped = encodeURIComponent(text).replace(/%..|[A-Z!'()*~]/g, (found) =>
    found[0] === "%" ? found.toLowerCase() : `%${found.charCodeAt(0).toString(16)}`,
  );
  return `'${escaped}`;
}

function parseText(word: string): string | undefined {
  try {
    return word.startsWith("'") ? decodeURIComponent(word.slice(1)) : undefined;
  } catch {
    return undefined;
  }
}

/** Gives each value its word: itself in lower case where that is plain and tells it from the others. */
export function choicesOf(values: readonly string[]): ShapeChoice[] {
  const lowered = values.map((value) => value.toLowerCase());
  return values.map((value, index) => {
    const word = lowered[index];
    const isPlain = /^[\w.+-]+$/.test(value) && lowered.indexOf(word) === lowered.lastIndexOf(word);
    return { value, word: isPlain ? word : formatText(value) };
  });
}

function formatFields({ fields }: ObjectShape, value: Fields): string[] {
  return fields.map(({ name, shape }) => formatValue(shape, value[name]));
}

function chosen<Choice extends ShapeChoice>(choices: Choice[], value: unknown): Choice {
  return choices.find((choice) => choice.value === value) as Choice;
}

/** The words for a value that fits its shape, with spaces between them. */
export function formatValue(shape: DataShape, value: unknown): string {
  switch (shape.kind) {
    case "int":
    case "number":
      return String(value);
    case "boolean":
      return value ? "1" : "0";
    case "text":
      return formatText(value as string);
    case "enum":
      return chosen(shape.choices, value).word;
    case "object":
      return formatFields(shape, value as Fields).join(" ");
    case "list": {
      const items = value as unknown[];
      let words = String(items.length);
      for (const item of items) words += ` ${formatValue(shape.item, item)}`;
      return words;
    }
    case "nullable":
      return value === null ? "none" : `some ${formatValue(shape.inner, value)}`;
    case "union": {
      const which = chosen(shape.cases, (value as Fields)[shape.tag]);
      return [which.word, ...formatFields(which, value as Fields)].join(" ");
    }
  }
}

/** Reads values from a line's words. It checks their form, and leaves their bounds to a copier. */
export class WordReader {
  #next = 0;
  /** The way to the value being read, for messages. */
  readonly #path: (string | number)[] = [];

  constructor(private readonly words: readonly string[]) {}

  /** @throws {@link InputError} naming the place, which starts from `name`. */
  read(shape: DataShape, name: string | number): unknown {
    this.#path.push(name);
    const value = this.#readValue(shape);
    this.#path.pop();
    return value;
  }

  /** @throws {@link InputError} if words are left. */
  finish(): void {
    const left = this.words.slice(this.#next);
    if (left.length > 0)
      throw new InputError(`expected nothing after the action, got ${quote(left.join(" "))}.`);
  }

  #readValue(shape: DataShape): unknown {
    if (shape.kind === "object") return this.#readFields(shape, {});
    const word: string | undefined = this.words[this.#next++];
    const value = word === undefined ? undefined : this.#readFrom(word, shape);
    if (value !== undefined) return value;
    const path = this.#path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    const got = word === undefined ? "the end of the line" : quote(word);
    throw new InputError(`expected ${describeWord(shape)} for ${path.join("").slice(1)}, got ${got}.`);
  }

  /** Reads the value that starts with `word`, or gives nothing if none does. */
  #readFrom(word: string, shape: Exclude<DataShape, ObjectShape>): unknown {
    switch (shape.kind) {
      case "int":
        return parseWholeNumber(word);
      case "number":
        return DECIMAL.test(word) ? Number(word) + 0 : undefined;
      case "boolean":
        return BOOLEANS.get(word);
      case "text":
        return parseText(word);
      case "enum":
        return shape.choices.find((choice) => choice.word === word)?.value;
      case "nullable":
        if (word === "none") return null;
        return word === "some" ? this.#readValue(shape.inner) : undefined;
      case "union": {
        const which = shape.cases.find((one) => one.word === word);
        return which && this.#readFields(which, { [shape.tag]: which.value });
      }
      case "list": {
        const length = parseWholeNumber(word) ?? -1;
        const items: unknown[] = [];
        // Each item takes a word at least, so a huge length ends with the line.
        while (items.length < length) items.push(this.read(shape.item, items.length));
        return length < 0 ? undefined : items;
      }
    }
  }

  #readFields({ fields }: ObjectShape, into: Fields): Fields {
    for (const { name, shape } of fields) into[name] = this.read(shape, name);
    return into;
  }
}

const FIRST_WORDS = {
  int: "a whole number",
  number: "a number",
  boolean: "1 or 0",
  text: "text that starts with '",
  list: "a list's length",
  nullable: "none or some",
};

function describeWord(shape: Exclude<DataShape, ObjectShape>): string {
  if (shape.kind !== "enum" && shape.kind !== "union") return FIRST_WORDS[shape.kind];
  const choices = shape.kind === "enum" ? shape.choices : shape.cases;
  return `one of ${choices.map(({ word }) => word).join(", ")}`;
}
