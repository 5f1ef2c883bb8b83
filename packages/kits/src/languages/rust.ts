import templates from "../../dist/templates.json";
import type { KitWriter } from "../language";
import { bracketed, fill, indent, type Lines, oneLine, paragraphs, wrap } from "../layout";
import { type MemberStyle, moduleName, nameMembers, pascalCase, Scope, snakeCase } from "../names";
import { type DeclaredType, type Field, holds, type Type, typeInSignature, typesOf } from "../types";
import { RUST_KEYWORDS, RUST_MODULES, RUST_TYPES } from "./reserved";

const FIELDS: MemberStyle = { casing: snakeCase, isReserved: RUST_KEYWORDS, fallback: "field" };
const VARIANTS: MemberStyle = { casing: pascalCase, isReserved: RUST_KEYWORDS, fallback: "choice" };

function comment(text: string, margin = 0): Lines {
  return wrap(oneLine(text), margin + "/// ".length).map((line) => `/// ${line}`);
}

function block(open: string, body: Lines, close = "}"): Lines {
  const inside = indent(4, body);
  return inside ? [`${open} {`, inside, close] : `${open} {${close}`;
}

function spell(type: Type): string {
  switch (type.kind) {
    case "int":
      return `i${type.bits}`;
    case "number":
      return "f64";
    case "boolean":
      return "bool";
    case "text":
      return "String";
    case "list":
      return `Vec<${spell(type.item)}>`;
    case "nullable":
      return `Option<${spell(type.inner)}>`;
    default:
      return type.name;
  }
}

/** To Rust, an enum is a union whose cases have no fields. */
function variantsOf(type: Exclude<DeclaredType, { kind: "object" }>) {
  const cases =
    type.kind === "union" ? type.cases : type.choices.map((choice) => ({ ...choice, fields: [] }));
  return nameMembers<{ text: string; word: string; fields: Field[] }>(cases, VARIANTS);
}

function declareFields(fields: Field[], visibility: string, margin: number): Lines {
  return nameMembers(fields, FIELDS).map((field) => [
    comment(field.description, margin),
    `${visibility}${field.name}: ${spell(field.type)},`,
  ]);
}

function declare(type: DeclaredType): Lines {
  const traits = [
    holds(type, "list", "text") ? "Clone" : "Clone, Copy",
    holds(type, "number") ? "Debug, PartialEq, PartialOrd" : "Debug, PartialEq, Eq, PartialOrd, Ord, Hash",
  ];
  const opening = [comment(type.description), `#[derive(${traits.join(", ")})]`];
  if (type.kind === "object")
    return [opening, block(`pub struct ${type.name}`, declareFields(type.fields, "pub ", 4))];
  const variants = variantsOf(type).map(({ name, description, fields }) => [
    comment(description, 4),
    fields.length > 0 ? block(name, declareFields(fields, "", 8), "},") : `${name},`,
  ]);
  return [opening, block(`pub enum ${type.name}`, variants)];
}

const namesOf = (fields: Field[]): string[] => nameMembers(fields, FIELDS).map(({ name }) => name);

/** A struct or a variant with something between its braces for each field. One that has none is only its path. */
function braced(path: string, members: string[], end: string, margin: number): string {
  if (members.length === 0) return path + end;
  return bracketed(`${path} { `, members, ` }${end}`, { margin, lastComma: "," });
}

function implementWire(type: DeclaredType): Lines {
  const reads = (fields: Field[]): string[] => namesOf(fields).map((name) => `${name}: Wire::read(line)`);
  const implement = (line: string, read: Lines, answer: string, write: Lines): Lines =>
    block(
      `impl Wire for ${type.name}`,
      paragraphs([
        block(`fn read(${line}: &mut Fields) -> Self`, read),
        block(`fn write(&self, ${answer}: &mut Vec<String>)`, write),
      ]),
    );
  if (type.kind === "object") {
    if (type.fields.length === 0) return implement("_line", "Self {}", "_answer", false);
    const writes = namesOf(type.fields).map((name) => `self.${name}.write(answer);`);
    return implement("line", braced("Self", reads(type.fields), "", 8), "answer", writes);
  }

  const variants = variantsOf(type);
  const scope = new Scope();
  for (const name of variants.flatMap(({ fields }) => namesOf(fields))) scope.claim(name);
  const answer = scope.claim("answer");
  const readArms = variants.map(({ name, word, fields }) =>
    braced(`${JSON.stringify(word)} => Self::${name}`, reads(fields), ",", 12),
  );
  const writeArms = variants.map(({ name, word, fields }) => {
    const pattern = braced(`Self::${name}`, namesOf(fields), " =>", 12);
    const pushWord = `${answer}.push(${JSON.stringify(word)}.into())`;
    if (fields.length === 0) return `${pattern} ${pushWord},`;
    return block(pattern, [`${pushWord};`, namesOf(fields).map((field) => `${field}.write(${answer});`)]);
  });
  const read = block("match line.word()", [readArms, "other => refuse_word(other),"]);
  return implement("line", read, answer, block("match self", writeArms));
}

export const rust: KitWriter = {
  mainFile: (game) => `${moduleName(game, (name) => RUST_KEYWORDS(name) || RUST_MODULES(name))}.rs`,

  write(game, mainFile) {
    const { declared, action, aboutPlay } = typesOf(game, RUST_TYPES);
    const slots = {
      name: game.name,
      title: oneLine(game.title),
      module: mainFile.replace(/\.rs$/, ""),
      types: paragraphs(declared.map(declare)),
      values: templates.rust.values.trimEnd(),
      implementations: paragraphs(declared.map(implementWire)),
      action: spell(action),
      aboutPlay: comment(aboutPlay, 4),
      starterImports: [...typeInSignature(action), "Bot", "Settings", "View"].sort().join(", "),
    };
    return {
      [mainFile]: fill(templates.rust.game, slots),
      "arena_kit.rs": templates.rust.common,
      "starter.rs": fill(templates.rust.starter, slots),
    };
  },
};
