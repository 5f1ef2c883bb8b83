import type { KitWriter } from "../language";
import { blockComment, bracketed, indent, joinLines, type Lines, oneLine, paragraphs } from "../layout";
import { pascalCase, reserving } from "../names";
import {
  type DeclaredType,
  type KitTypes,
  type ObjectType,
  type Type,
  typeInSignature,
  typesOf,
} from "../types";

const isBuiltIn = reserving(
  "Array Boolean Date Error Function GameBot Math Number Promise Record SdkBot Symbol",
);

const literal = (value: unknown): string => JSON.stringify(value);
const keyOf = (text: string): string => (/^[A-Za-z_$][\w$]*$/.test(text) ? text : literal(text));

function comment(text: string, margin = 0): Lines {
  return blockComment(oneLine(text).replaceAll("*/", "*\\/").replaceAll("@", "\\@"), margin);
}

function spell(type: Type): string {
  switch (type.kind) {
    case "int":
    case "number":
      return "number";
    case "boolean":
      return "boolean";
    case "text":
      return "string";
    case "list":
      return type.item.kind === "nullable" ? `(${spell(type.item)})[]` : `${spell(type.item)}[]`;
    case "nullable":
      return `${spell(type.inner)} | null`;
    default:
      return type.name;
  }
}

function declareObject({ name, description, fields }: ObjectType, tag: Lines = false): Lines {
  const members = fields.map((field) => [
    comment(field.description, 2),
    `${keyOf(field.text)}: ${spell(field.type)};`,
  ]);
  const body = indent(2, tag, members);
  const code = body
    ? [`export interface ${name} {`, body, "}"]
    : `export type ${name} = Record<string, never>;`;
  return [comment(description), code];
}

function declareAlternatives({ name, description }: DeclaredType, alternatives: string[]): Lines {
  const line = `export type ${name} = ${alternatives.join(" | ")};`;
  const broken = [`export type ${name} =`, indent(2, `| ${alternatives.join("\n| ")};`)];
  return [comment(description), line.length <= 110 ? line : broken];
}

function declare(type: DeclaredType): Lines {
  if (type.kind === "object") return declareObject(type);
  if (type.kind === "enum")
    return declareAlternatives(
      type,
      type.choices.map(({ text }) => literal(text)),
    );
  const cases = type.cases.map((one) => declareObject(one, `${keyOf(type.tag)}: ${literal(one.text)};`));
  return paragraphs([...cases, declareAlternatives(type, type.cases.map(spell))]);
}

function kit(game: string, title: string, botClass: string, types: KitTypes): string {
  const base = botClass === "GameBot" ? "SdkBot" : "GameBot";
  const action = spell(types.action);
  const defaults = types.settings.fields.map((field) => `${keyOf(field.text)}: ${literal(field.default)}`);
  const settings = [...defaults, "...settingsOf(this)"];
  const hasSettings = defaults.length > 0;
  const members = [
    `static readonly game = ${literal(game)};`,
    hasSettings && [
      comment("The settings of the match. In a bot that you make with `new`, they are the defaults.", 2),
      bracketed("readonly settings: Settings = { ", settings, " };", { margin: 2, step: 2, lastComma: "," }),
    ],
    [comment(types.aboutPlay, 2), `abstract override play(view: View): ${action};`],
  ];
  const imports = [base === "GameBot" ? base : `GameBot as ${base}`, ...(hasSettings ? ["settingsOf"] : [])];
  const opening = [
    `// The types of ${title}, and the class that a bot extends. Keep this file beside your bot. There is`,
    "// nothing to change in it: tournaments play your bot with their own copy.",
    `import { ${imports.join(", ")} } from "@arena/bot-sdk";`,
  ];
  const bot = [
    comment(
      `A bot for ${title}. It has \`random\`, \`param()\`, \`log()\` and \`drawSquare()\`, as every bot does.`,
    ),
    `export abstract class ${botClass} extends ${base}<View, ${action}> {`,
    indent(2, paragraphs(members)),
    "}",
  ];
  return `${paragraphs([opening, ...types.declared.map(declare), bot])}\n`;
}

function starter(module: string, botClass: string, imports: string[], signature: Lines): string {
  return joinLines(
    `import { ${imports.join(", ")} } from "./${module}";`,
    "",
    `export default class ${botClass === "MyBot" ? "Starter" : "MyBot"} extends ${botClass} {`,
    indent(2, signature),
    "    // Any legal action will do for a start. Can you use the rest of the view to choose a better one?",
    "    return this.random.pick(view.legalActions);",
    "  }",
    "}",
    "",
  );
}

/** Only types and a class, since Arena's host for JavaScript reads and writes the protocol for a bot. */
export const typescript: KitWriter = {
  mainFile: (game) => `${game}.ts`,

  write(game, mainFile) {
    const botClass = `${pascalCase(game.name)}Bot`;
    const types = typesOf(game, (name) => name === botClass || isBuiltIn(name));
    const imports = [
      botClass,
      ...["View", ...typeInSignature(types.action)].sort().map((name) => `type ${name}`),
    ];
    const typed = `play(view: View): ${spell(types.action)} {`;
    const documented = [`/** @param {import("./${game.name}").View} view */`, "play(view) {"];
    const shared = game.forwardModel
      ? `\n// The rest is shared by the game's author.\n\n${game.forwardModel}`
      : "";
    return {
      [mainFile]: kit(game.name, oneLine(game.title), botClass, types) + shared,
      "starter.ts": starter(game.name, botClass, imports, typed),
      "starter.js": starter(game.name, botClass, [botClass], documented),
    };
  },
};
