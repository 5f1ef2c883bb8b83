// Stands in for the rules in words, for a game whose author has written none.
import type { Bounds, DataShape, ObjectShape, SettingRule } from "@arena/game";
import { oneLine } from "./layout";
import { sentences } from "./names";
import type { KitGame } from "./types";

/** An author's text, which stays text in Markdown. */
const plain = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&|~#!]/g, "\\$&");
const quoted = (text: string): string => `"${plain(text)}"`;

function either(choices: readonly string[]): string {
  return choices.length > 1 ? `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}` : choices[0];
}

/** The words for some bounds, with a space before them, or nothing. */
function amount({ min, max }: Bounds, unit = ""): string {
  if (max === undefined) return min === undefined ? "" : ` of at least ${min}${unit}`;
  if (min === undefined) return ` of at most ${max}${unit}`;
  if (min === max) return ` of ${min}${unit}`;
  return ` ${unit ? "of" : "from"} ${min} to ${max}${unit}`;
}

const length = ({ min, max }: Bounds, noun: string): string =>
  amount({ min: min || undefined, max }, ` ${noun}${(max ?? min) === 1 ? "" : "s"}`);

/** What kind of value a shape allows. If it has parts, this leads up to the list of them. */
function kindOf(shape: DataShape): string {
  switch (shape.kind) {
    case "int":
      return `a whole number${amount(shape)}`;
    case "number":
      return `a number${amount(shape)}`;
    case "boolean":
      return "true or false";
    case "text":
      return `text${length(shape, "character")}`;
    case "enum":
      return either(shape.choices.map(({ value }) => quoted(value)));
    case "list":
      return `a list${length(shape, "item")}, each ${kindOf(shape.item)}`;
    case "nullable":
      return `nothing, or ${kindOf(shape.inner)}`;
    case "object":
      return shape.fields.length > 0 ? "an object with these fields" : "an object with no fields";
    case "union":
      return `one of these, told apart by **${plain(shape.tag)}**`;
  }
}

/** A shape's own description, and those of what it wraps. */
function notesOn(shape: DataShape): string {
  const inner = shape.kind === "list" ? shape.item : shape.kind === "nullable" ? shape.inner : undefined;
  const innerNotes = inner && notesOn(inner);
  const lead = shape.kind === "list" ? "Each item: " : "";
  return sentences(plain(shape.description ?? ""), innerNotes && lead + innerNotes);
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function fieldsOf({ fields }: ObjectShape): string[] {
  return fields.flatMap(({ name, shape }) => [
    `- **${plain(name)}**: ${describe(shape)}`,
    ...indented(partsOf(shape)),
  ]);
}

/** The fields or the cases inside a shape, as the lines of a list. */
function partsOf(shape: DataShape): string[] {
  switch (shape.kind) {
    case "list":
      return partsOf(shape.item);
    case "nullable":
      return partsOf(shape.inner);
    case "object":
      return fieldsOf(shape);
    case "union":
      return shape.cases.flatMap((one) => [
        `- ${[quoted(one.value), notesOn(one)].filter(Boolean).join(": ")}`,
        ...indented(fieldsOf(one)),
      ]);
    default:
      return [];
  }
}

function describe(shape: DataShape): string {
  return sentences(notesOn(shape), `It is ${kindOf(shape)}.`);
}

function describeSetting(name: string, rule: SettingRule): string {
  const { description = "", choices, min = 0, max } = rule;
  const others =
    typeof rule.default === "boolean" ? "true or false" : `a whole number${amount({ min, max })}`;
  const usual = choices ? quoted(String(rule.default)) : rule.default;
  const values = `It is ${choices ? either(choices.map(quoted)) : others}, and by default ${usual}`;
  return `- **${plain(name)}**: ${sentences(plain(description), values)}`;
}

/** A rules page in Markdown, from a game's settings and shapes. Its bounds are those of the shapes that it is given. */
export function generateRulesPage({ title, settings, shapes }: KitGame): string {
  const { view, action } = shapes;
  const settingLines = Object.entries(settings).map(([name, rule]) => describeSetting(name, rule));
  const blocks = [
    `# ${plain(title)}`,
    "On each of your turns, your bot is given a view and answers with an action.",
    "## What your bot sees",
    notesOn(view),
    [
      ...fieldsOf(view),
      `- **legalActions**: ${shapes.listsEveryAction ? "All" : "A few"} of the actions that you may take now.`,
    ],
    "Your kit spells these names as its language does, such as `legal_actions` in Python.",
    "## What your bot answers",
    describe(action),
    partsOf(action),
    settingLines.length > 0 ? "## Settings" : "",
    settingLines,
  ];
  const texts = blocks.map((block) => [block].flat().join("\n"));
  return `${texts.filter(Boolean).join("\n\n")}\n`;
}
