import type { DataShape, GameShapes, ObjectShape } from "@arena/game";
import templates from "../../dist/templates.json";
import type { KitWriter } from "../language";
import { bracketed, fill, indent, joinLines, type Lines, oneLine, paragraphs, wrap } from "../layout";
import {
  LEGAL_ACTIONS,
  type MemberStyle,
  moduleName,
  type Named,
  nameMembers,
  Scope,
  snakeCase,
} from "../names";
import {
  type Choice,
  type DeclaredType,
  type Field,
  holds,
  type ObjectType,
  type Type,
  typeInSignature,
  typesOf,
} from "../types";
import { PYTHON_KEYWORDS, PYTHON_MODULES, PYTHON_TYPES } from "./reserved";

const FIELDS: MemberStyle = {
  casing: snakeCase,
  // A dataclass takes the mro() of every class for a field's default, and annotations may need builtins.
  isReserved: (name) => PYTHON_KEYWORDS(name) || name === "mro" || name === "builtins",
  fallback: "field",
};
const BROKEN = { lastComma: "," };
const PLAIN_TYPES = { int: "int", number: "float", boolean: "bool", text: "str" };

function literal(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

const escaped = (text: string): string => oneLine(text).replace(/\\|"(?="|$)/g, "\\$&");

function docstring(text: string, margin: number): Lines {
  const lines = wrap(escaped(text), margin + '""""""'.length);
  if (lines.length <= 1) return lines.map((line) => `"""${line}"""`);
  return [`"""${lines[0]}`, lines.slice(1), '"""'];
}

/** @param hidden - The attributes of the class around it, where a field called `list` hides the type. */
function spell(type: Type, hidden: readonly string[] = []): string {
  const builtIn = (name: string): string => (hidden.includes(name) ? `builtins.${name}` : name);
  if (type.kind === "list") return `${builtIn("list")}[${spell(type.item, hidden)}]`;
  if (type.kind === "nullable") return `${spell(type.inner, hidden)} | None`;
  return "name" in type ? type.name : builtIn(PLAIN_TYPES[type.kind]);
}

/** The attributes of a class. A union's tag is named first, so that every case calls it the same. */
function attributesOf({ fields }: ObjectType, tag?: string): { tagName?: string; fields: Named<Field>[] } {
  if (tag === undefined) return { fields: nameMembers(fields, FIELDS) };
  const [{ name }, ...rest] = nameMembers<Field>(
    [{ text: tag, description: "", type: { kind: "text" } }, ...fields],
    FIELDS,
  );
  return { tagName: name, fields: rest };
}

/** The same shapes, with each field and tag called what the kit calls its attribute. */
export function withPythonNames(shapes: GameShapes): GameShapes {
  const namesOf = (texts: string[]): string[] =>
    nameMembers(
      texts.map((text) => ({ text })),
      FIELDS,
    ).map(({ name }) => name);
  /** @param others - The attributes that have the first choice of names. */
  const renameFields = <Shape extends ObjectShape>(shape: Shape, ...others: string[]): Shape => {
    const names = namesOf([...others, ...shape.fields.map(({ name }) => name)]).slice(others.length);
    return {
      ...shape,
      fields: shape.fields.map((field, at) => ({ name: names[at], shape: rename(field.shape) })),
    };
  };
  const rename = (shape: DataShape): DataShape => {
    if (shape.kind === "object") return renameFields(shape);
    if (shape.kind === "list") return { ...shape, item: rename(shape.item) };
    if (shape.kind === "nullable") return { ...shape, inner: rename(shape.inner) };
    if (shape.kind !== "union") return shape;
    return {
      ...shape,
      tag: namesOf([shape.tag])[0],
      cases: shape.cases.map((one) => renameFields(one, shape.tag)),
    };
  };
  return { ...shapes, view: renameFields(shapes.view, LEGAL_ACTIONS), action: rename(shapes.action) };
}

function declareClass(type: ObjectType & Partial<Choice>, tag?: string): Lines {
  const { tagName, fields } = attributesOf(type, tag);
  const hidden = [tagName ?? "", ...fields.map(({ name }) => name)];
  const attributes = fields.map((field) => {
    const value = field.default === undefined ? "" : ` = ${literal(field.default)}`;
    return [`${field.name}: ${spell(field.type, hidden)}${value}`, docstring(field.description, 4)];
  });
  const tagLine = tagName !== undefined && `${tagName} = ${literal(type.text)}`;
  const body = paragraphs([docstring(type.description, 4), [tagLine, attributes]]);
  // A frozen one can be a key of a dict, which one that holds a list could not be anyway.
  const decorator = holds(type, "list") ? "@dataclass" : "@dataclass(frozen=True)";
  return [decorator, `class ${type.name}:`, indent(4, body || "pass")];
}

function declare(type: DeclaredType): Lines {
  if (type.kind === "object") return declareClass(type);
  const alias = (form: string, items: string[]): Lines => [
    bracketed(`${type.name} = ${form}[`, items, "]", BROKEN),
    docstring(type.description, 0),
  ];
  if (type.kind === "enum")
    return alias(
      "Literal",
      type.choices.map(({ text }) => literal(text)),
    );
  const cases = type.cases.map((one) => declareClass(one, type.tag));
  return paragraphs(
    [
      ...cases,
      alias(
        "Union",
        type.cases.map(({ name }) => name),
      ),
    ],
    2,
  );
}

/** The objects of kit_values.py that read and write each type. */
function formsOf(declared: readonly DeclaredType[]) {
  const scope = new Scope();
  const names = new Map(declared.map((type) => [type, `_${scope.claim(snakeCase(type.name))}_form`]));
  const formOf = (type: Type): string => {
    if (type.kind === "list") return `_ListForm(${formOf(type.item)})`;
    if (type.kind === "nullable") return `_NullableForm(${formOf(type.inner)})`;
    return "name" in type ? `${names.get(type)}` : `_${PLAIN_TYPES[type.kind].toUpperCase()}`;
  };
  const argumentsOf = (type: ObjectType, tag?: string): string[] => [
    type.name,
    ...attributesOf(type, tag).fields.map((field) => `${field.name}=${formOf(field.type)}`),
  ];
  const define = (type: DeclaredType): string => {
    const start = `${formOf(type)} = `;
    if (type.kind === "object") return bracketed(`${start}_ObjectForm(`, argumentsOf(type), ")", BROKEN);
    if (type.kind === "enum") {
      const choices = type.choices.map(({ word, text }) => `${literal(word)}: ${literal(text)}`);
      return bracketed(`${start}_EnumForm({`, choices, "})", BROKEN);
    }
    const cases = type.cases.map((one) =>
      bracketed(`${literal(one.word)}: _ObjectForm(`, argumentsOf(one, type.tag), ")", {
        ...BROKEN,
        margin: 5,
      }),
    );
    const { tagName } = attributesOf(type.cases[0], type.tag);
    return bracketed(`${start}_UnionForm(${literal(tagName)}, {`, cases, "})", BROKEN);
  };
  return { formOf, definitions: declared.map(define) };
}

export const python: KitWriter = {
  mainFile: (game) => `${moduleName(game, (name) => PYTHON_KEYWORDS(name) || PYTHON_MODULES(name))}.py`,

  write(game, mainFile) {
    const { declared, action, aboutPlay } = typesOf(game, PYTHON_TYPES);
    const { formOf, definitions } = formsOf(declared);
    const typeNames = declared.flatMap((type) => [type, ...(type.kind === "union" ? type.cases : [])]);
    const exported = [...typeNames.map(({ name }) => name), "Bot", "Random", "Result", "param", "run"];
    const typing = declared.flatMap(({ kind }) => ({ object: [], enum: "Literal", union: "Union" })[kind]);
    const slots: Record<string, Lines> = {
      name: game.name,
      title: escaped(game.title),
      module: mainFile.replace(/\.py$/, ""),
      imports: typing.length > 0 && `from typing import ${[...new Set(typing)].sort().join(", ")}`,
      exported: joinLines(indent(4, wrap(`${exported.sort().map(literal).join(", ")},`, 4))),
      types: paragraphs(declared.map(declare), 2),
      forms: definitions,
      action: spell(action),
      actionForm: formOf(action),
      listsEveryAction: literal(game.shapes.listsEveryAction),
      aboutPlay: docstring(aboutPlay, 8),
      starterImports: [...typeInSignature(action), "Bot", "View", "run"].sort().join(", "),
      starterFuture:
        "name" in action || action.kind in PLAIN_TYPES ? false : ["from __future__ import annotations", ""],
    };
    return {
      [mainFile]: fill(templates.python.game, slots),
      "starter.py": fill(templates.python.starter, slots),
    };
  },
};
