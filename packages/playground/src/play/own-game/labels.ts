import type { DataShape, ObjectShape } from "@arena/game";

/** A name from code as words: "myScore" and "my_score" are both "my score". */
export function inWords(name: string): string {
  return name
    .replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll("_", " ");
}

function bracketed(value: unknown, shape: DataShape): string {
  const label = labelOf(value, shape);
  return typeof value === "object" && label.includes(", ") ? `(${label})` : label;
}

/** A word of an enum needs no field's name in front, unless another field could have that word too. */
function labelFields(value: Record<string, unknown>, { fields }: ObjectShape): string[] {
  const words = fields.flatMap(({ shape }) =>
    shape.kind === "enum" ? shape.choices.map((choice) => choice.value) : [],
  );
  return fields.map(({ name, shape }) => {
    const label = bracketed(value[name], shape);
    const isTelling =
      shape.kind === "enum" &&
      shape.choices.every((choice) => words.indexOf(choice.value) === words.lastIndexOf(choice.value));
    return isTelling ? label : `${inWords(name)} ${label}`;
  });
}

/** A value as a person would say it, such as "ace, spades" or "move: from (x 1, y 2), steps 3". */
export function labelOf(value: unknown, shape: DataShape): string {
  switch (shape.kind) {
    case "nullable":
      return value === null ? "none" : labelOf(value, shape.inner);
    case "boolean":
      return value ? "yes" : "no";
    case "list":
      return (value as unknown[]).map((item) => bracketed(item, shape.item)).join(", ") || "empty";
    case "object":
      return labelFields(Object(value), shape).join(", ") || "empty";
    case "union": {
      const tag = Object(value)[shape.tag];
      const chosen = shape.cases.find((one) => one.value === tag) ?? shape.cases[0];
      return [tag, labelFields(Object(value), chosen).join(", ")].filter(Boolean).join(": ");
    }
    default:
      return value === "" ? '""' : String(value);
  }
}
