import templates from "../../dist/templates.json";
import type { KitWriter } from "../language";
import { bracketed, fill, indent, type Lines, oneLine, paragraphs, wrap } from "../layout";
import { type MemberStyle, moduleName, nameMembers, pascalCase, snakeCase } from "../names";
import { type DeclaredType, type ObjectType, type Type, typesOf } from "../types";
import { CPP_HEADERS, CPP_KEYWORDS } from "./reserved";

/** A name in capitals, such as EOF, may be a macro. That is also why the values of an enum are not in capitals. */
const mayBeMacro = (name: string): boolean => /^[A-Z][A-Z\d]*[A-Z]\d*$/.test(name);
const FIELDS: MemberStyle = { casing: snakeCase, isReserved: CPP_KEYWORDS, fallback: "field" };
const CHOICES: MemberStyle = { casing: pascalCase, isReserved: mayBeMacro, fallback: "choice" };

/** A backslash at the end of a line, or its trigraph, would pull the next line into the comment. */
const closed = (line: string): string => line.replace(/(\\|\?\?\/)$/, "$1.");

function comment(text: string, margin = 0): Lines {
  return wrap(oneLine(text), margin + "// ".length).map((line) => `// ${closed(line)}`);
}

function spell(type: Type): string {
  switch (type.kind) {
    case "int":
      return type.bits === 32 ? "int" : "long long";
    case "number":
      return "double";
    case "boolean":
      return "bool";
    case "text":
      return "std::string";
    case "list":
      return `std::vector<${spell(type.item)}>`;
    case "nullable":
      return `std::optional<${spell(type.inner)}>`;
    default:
      return type.name;
  }
}

function declareStruct({ name, description, fields }: ObjectType): Lines {
  const members = nameMembers(fields, FIELDS).map((field) => [
    comment(field.description, 2),
    `${spell(field.type)} ${field.name};`,
  ]);
  const code = members.length > 0 ? [`struct ${name} {`, indent(2, members), "};"] : `struct ${name} {};`;
  return [comment(description), code];
}

function declare(type: DeclaredType): Lines {
  if (type.kind === "object") return declareStruct(type);
  if (type.kind === "union") {
    const alias = bracketed(`using ${type.name} = std::variant<`, type.cases.map(spell), ">;");
    return paragraphs([...type.cases.map(declareStruct), [comment(type.description), alias]]);
  }
  const choices = nameMembers(type.choices, CHOICES);
  const open = `enum class ${type.name} {`;
  const code = choices.some(({ description }) => description)
    ? [
        open,
        indent(
          2,
          choices.map(({ name, description }) => [comment(description, 2), `${name},`]),
        ),
        "};",
      ]
    : bracketed(
        `${open} `,
        choices.map(({ name }) => name),
        " };",
        { step: 2, lastComma: "," },
      );
  return [comment(type.description), code];
}

/** What values.h needs to know of a type. */
function layoutOf(type: DeclaredType): Lines {
  const texts = (name: string, items: string[]): string =>
    bracketed(
      `static constexpr const char* ${name}[] = {`,
      items.map((item) => JSON.stringify(item)),
      "};",
      { margin: 2 },
    );
  const layout = (...members: Lines[]): Lines => [
    "template <>",
    `struct Layout<::${type.name}> {`,
    indent(2, members),
    "};",
  ];
  if (type.kind === "union") {
    return paragraphs([
      ...type.cases.map(layoutOf),
      layout(
        texts(
          "words",
          type.cases.map(({ word }) => word),
        ),
      ),
    ]);
  }
  if (type.kind === "enum") {
    return layout(
      texts(
        "words",
        type.choices.map(({ word }) => word),
      ),
      texts(
        "names",
        nameMembers(type.choices, CHOICES).map(({ name }) => name),
      ),
    );
  }
  const visits = nameMembers(type.fields, FIELDS).map(
    ({ name }) => `visit("${name}", &::${type.name}::${name});`,
  );
  return layout(
    `static constexpr const char* name = "${type.name}";`,
    "template <class Visit>",
    visits.length > 0
      ? ["static void members(Visit visit) {", indent(2, visits), "}"]
      : "static void members(Visit) {}",
  );
}

export const cpp: KitWriter = {
  mainFile: (game) => `${moduleName(game, CPP_HEADERS)}.h`,

  write(game, mainFile) {
    const { declared, action, aboutPlay } = typesOf(game, mayBeMacro);
    const slots = {
      name: game.name,
      title: oneLine(game.title),
      header: mainFile,
      guard: `ARENA_${mainFile.replace(".", "_").toUpperCase()}`,
      types: paragraphs(declared.map(declare)),
      layouts: paragraphs(declared.map(layoutOf)),
      action: spell(action),
      aboutPlay: comment(aboutPlay),
    };
    return {
      [mainFile]: fill(templates.cpp.game, slots),
      "grader.cpp": templates.cpp.grader,
      "starter.cpp": fill(templates.cpp.starter, slots),
    };
  },
};
