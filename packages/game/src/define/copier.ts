// Every view and action is checked and copied on every turn. Code that is compiled for the shape does that in one pass,
// and several times as fast as a walk over the shape, or as zod's own `parse`.
import { quote } from "@arena/support/text";
import type { Bounds, DataShape, ObjectShape, ShapeChoice } from "../data-shape";

/** A value does not fit its shape. The message names the place. */
export class Misfit extends Error {}

/**
 * Copies a value, without any field that its shape lacks. The copy shares nothing with it.
 *
 * @param into - For an object, one to write the fields into, in place of a new one.
 * @throws {@link Misfit}
 */
export type Copier = (value: unknown, into?: unknown) => unknown;

const HELPERS = {
  fail(path: string, expected: string, value: unknown): never {
    const got = Array.isArray(value) ? `a list of ${value.length}` : quote(value);
    throw new Misfit(`${path} should be ${expected}, but is ${got}.`);
  },
  /** Half of a surrogate pair has no UTF-8. Like zod, this counts code points. */
  isText(value: unknown, min: number, max: number): boolean {
    if (typeof value !== "string" || /\p{Surrogate}/u.test(value)) return false;
    const { length } = [...value];
    return length >= min && length <= max;
  },
};

const literal = (value: unknown): string => JSON.stringify(value);

function range({ min, max }: Bounds): string {
  if (min === undefined) return max === undefined ? "" : ` up to ${max}`;
  if (max === undefined) return ` from ${min} up`;
  return min === max ? ` of ${min}` : ` from ${min} to ${max}`;
}

const length = (bounds: Bounds): string => range(bounds) && ` with a length${range(bounds)}`;

const oneOf = (choices: ShapeChoice[]): string =>
  `one of ${choices.map(({ value }) => quote(value)).join(", ")}`;

function within(variable: string, { min, max }: Bounds): string {
  return (
    (min === undefined ? "" : ` && ${variable} >= ${min}`) +
    (max === undefined ? "" : ` && ${variable} <= ${max}`)
  );
}

/**
 * Writes statements that check the variable `v${depth}` and leave its copy there. Each value is read once, so a getter
 * cannot pass the check and then give something else.
 *
 * @param path - An expression for the value's place, which runs only on failure.
 */
function copyCode(shape: DataShape, depth: number, path: string, orNull = ""): string {
  const [v, inner] = [`v${depth}`, `v${depth + 1}`];
  const insist = (test: string, expected: string): string =>
    `if (!(${test})) fail(${path}, ${literal(expected + orNull)}, ${v});`;
  const isObject = insist(`typeof ${v} === "object" && ${v} !== null && !Array.isArray(${v})`, "an object");
  const copyFields = ({ fields }: ObjectShape, tag: string[] = []): string => {
    const members = fields.map(({ name }, index) => [`[${literal(name)}]`, `f${depth}_${index}`]);
    const reads = fields.map(({ name, shape }, index) => {
      const [key, copy] = members[index];
      const copying = copyCode(shape, depth + 1, `${path} + ${literal(`.${name}`)}`);
      return `let ${copy}; { let ${inner} = ${v}${key}; ${copying} ${copy} = ${inner}; }`;
    });
    const fresh = `${v} = { ${[...tag, ...fields.map(({ name }, index) => `${literal(name)}: ${members[index][1]}`)]} };`;
    const writes = members.map(([key, copy]) => `into${key} = ${copy};`).join("");
    return reads.join("") + (depth === 0 ? `if (into) { ${writes} return into; }` : "") + fresh;
  };

  switch (shape.kind) {
    case "int":
    case "number": {
      const [test, noun] =
        shape.kind === "int" ? ["isSafeInteger", "a whole number"] : ["isFinite", "a number"];
      // Adding zero turns -0 into 0, as the protocol does.
      return `${insist(`Number.${test}(${v})${within(v, shape)}`, noun + range(shape))} ${v} += 0;`;
    }
    case "boolean":
      return insist(`typeof ${v} === "boolean"`, "true or false");
    case "text":
      return insist(`isText(${v}, ${shape.min ?? 0}, ${shape.max ?? Infinity})`, `text${length(shape)}`);
    case "enum":
      return insist(
        shape.choices.map(({ value }) => `${v} === ${literal(value)}`).join(" || "),
        oneOf(shape.choices),
      );
    case "nullable":
      return `if (${v} !== null) { ${copyCode(shape.inner, depth, path, " or null")} }`;
    case "object":
      return isObject + copyFields(shape);
    case "list": {
      const i = `i${depth}`;
      return `${insist(`Array.isArray(${v})${within(`${v}.length`, shape)}`, `a list${length(shape)}`)}
        ${v} = [...${v}];
        for (let ${i} = 0; ${i} < ${v}.length; ${i}++) {
          let ${inner} = ${v}[${i}];
          ${copyCode(shape.item, depth + 1, `${path} + "[" + ${i} + "]"`)}
          ${v}[${i}] = ${inner};
        }`;
    }
    case "union": {
      const tag = literal(shape.tag);
      const cases = shape.cases.map(
        (one) =>
          `case ${literal(one.value)}: { ${copyFields(one, [`${tag}: ${literal(one.value)}`])} break; }`,
      );
      const otherwise = `fail(${path} + ${literal(`.${shape.tag}`)}, ${literal(oneOf(shape.cases))}, ${v}[${tag}]);`;
      return `${isObject} switch (${v}[${tag}]) { ${cases.join("")} default: ${otherwise} }`;
    }
  }
}

/** @param name - What the value is, which starts the path in a message. */
export function compileCopier(shape: DataShape, name: string): Copier {
  // The code is not strict, so writing into a view that a bot has frozen does nothing, and harms only that bot.
  const code = `return (v0, into) => { ${copyCode(shape, 0, literal(name))} return v0; };`;
  return new Function(...Object.keys(HELPERS), code)(...Object.values(HELPERS));
}

/** Says why a value does not fit a copier's shape, or returns nothing. */
export function describeMisfit(copy: Copier, value: unknown): string | undefined {
  try {
    copy(value);
    return undefined;
  } catch (error) {
    if (error instanceof Misfit) return error.message;
    throw error;
  }
}
