// A game's types as classes. Java 11 has no records and no sealed types, so they are written out.
import { blockComment, bracketed, indent, type Lines, oneLine, paragraphs } from "../../layout";
import { camelCase, type MemberStyle, type Named, nameMembers, sentences, upperCase } from "../../names";
import type { DeclaredType, Field, ObjectType, Type } from "../../types";
import { JAVA_KEYWORDS } from "../reserved";

const FIELDS: MemberStyle = { casing: camelCase, isReserved: JAVA_KEYWORDS, fallback: "field" };
const CHOICES: MemberStyle = { casing: upperCase, isReserved: JAVA_KEYWORDS, fallback: "choice" };

export const fieldsOf = (type: ObjectType): Named<Field>[] => nameMembers(type.fields, FIELDS);

/** Text for Javadoc, which is HTML. Java reads a backslash and a "u" as an escape, even in a comment. */
export function escaped(text: string): string {
  return oneLine(text).replace(/[&<>@\\]|(?<=\*)\/|^\//g, (letter) => `&#${letter.charCodeAt(0)};`);
}

export const comment = (text: string, margin: number): Lines => blockComment(escaped(text), margin);

export function block(open: string, ...body: Lines[]): Lines {
  const inside = indent(4, body);
  return inside ? [`${open} {`, inside, "}"] : `${open} {}`;
}

/** @param isBoxed - Whether it must be a class, as in a list. */
export function spell(type: Type, isBoxed = false): string {
  switch (type.kind) {
    case "int":
      if (type.bits === 64) return isBoxed ? "Long" : "long";
      return isBoxed ? "Integer" : "int";
    case "number":
      return isBoxed ? "Double" : "double";
    case "boolean":
      return isBoxed ? "Boolean" : "boolean";
    case "text":
      return "String";
    case "list":
      return `List<${spell(type.item, true)}>`;
    case "nullable":
      return spell(type.inner, true);
    default:
      return type.name;
  }
}

/** Whether a value of the type must not be null, although Java would let it. */
export const forbidsNull = (type: Type): boolean =>
  !["int", "number", "boolean", "nullable"].includes(type.kind);

/** What Java's type cannot say. */
export function aboutNull(type: Type): string | undefined {
  if (type.kind === "nullable") return "It may be null.";
  return type.kind === "list" && aboutNull(type.item) ? "It may hold nulls." : undefined;
}

/** Terms on one line if they are short, and otherwise each on its own. */
function chain(terms: string[], operator: string): string {
  const line = terms.join(` ${operator} `);
  return line.length <= 88 ? line : terms.join(`\n        ${operator} `);
}

function comparison({ name, type }: Named<Field>): string {
  if (type.kind === "number") return `Double.compare(this.${name}, that.${name}) == 0`;
  if (["int", "boolean", "enum"].includes(type.kind)) return `this.${name} == that.${name}`;
  if (type.kind === "nullable") return `Objects.equals(this.${name}, that.${name})`;
  return `this.${name}.equals(that.${name})`;
}

function declareClass(type: ObjectType, heritage = ""): Lines {
  const fields = fieldsOf(type);
  const override = (signature: string, ...body: Lines[]): Lines => [
    "@Override",
    block(`public ${signature}`, body),
  ];
  const declarations = fields.map((field) => [
    comment(sentences(field.description, aboutNull(field.type)), 8),
    `public final ${spell(field.type)} ${field.name};`,
  ]);
  const parameters = fields.map((field) => `${spell(field.type)} ${field.name}`);
  const assignments = fields.map(({ name, type }) => {
    return `this.${name} = ${forbidsNull(type) ? `Objects.requireNonNull(${name}, "${name} is null")` : name};`;
  });
  const equality =
    fields.length === 0
      ? `return other instanceof ${type.name};`
      : [
          `if (!(other instanceof ${type.name})) return false;`,
          `${type.name} that = (${type.name}) other;`,
          `return ${chain(fields.map(comparison), "&&")};`,
        ];
  const hashed = [`"${type.name}"`, ...fields.map(({ name }) => name)];
  const shown = fields.map(
    ({ name }, index) => `"${index === 0 ? `${type.name}[` : ", "}${name}=" + ${name}`,
  );
  const members = [
    declarations,
    block(bracketed(`public ${type.name}(`, parameters, ")", { margin: 10, step: 8 }), assignments),
    override("boolean equals(Object other)", equality),
    override("int hashCode()", bracketed("return Objects.hash(", hashed, ");", { margin: 12, step: 8 })),
    override(
      "String toString()",
      `return ${chain([...shown, shown.length > 0 ? '"]"' : `"${type.name}[]"`], "+")};`,
    ),
  ];
  return [
    comment(type.description, 4),
    block(`public static final class ${type.name}${heritage}`, paragraphs(members)),
  ];
}

export function declare(type: DeclaredType): Lines {
  if (type.kind === "object") return declareClass(type);
  if (type.kind === "union") {
    const cases = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
      type.cases.map(({ name }) => name),
    );
    const base = [
      comment(sentences(type.description, `It is an instance of ${cases}`), 4),
      block(`public abstract static class ${type.name}`, `private ${type.name}() {}`),
    ];
    return paragraphs([base, ...type.cases.map((one) => declareClass(one, ` extends ${type.name}`))]);
  }
  const choices = nameMembers(type.choices, CHOICES);
  const open = `public enum ${type.name}`;
  const code = choices.some(({ description }) => description)
    ? block(
        open,
        choices.map(({ name, description }) => [comment(description, 8), `${name},`]),
      )
    : bracketed(
        `${open} { `,
        choices.map(({ name }) => name),
        " }",
        { margin: 4, lastComma: "," },
      );
  return [comment(type.description, 4), code];
}
