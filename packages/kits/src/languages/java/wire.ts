// The methods that read and write a game's types. They have no lambdas, which would slow the start of a match.
import { bracketed, type Lines, paragraphs } from "../../layout";
import { Scope, upperCase } from "../../names";
import { type KitTypes, type ObjectType, type Type, typesIn } from "../../types";
import { block, fieldsOf, spell } from "./declarations";

/** What a type is called in the names of its methods, such as CardList in readCardList. */
function labelOf(type: Type): string {
  if (type.kind === "list") return `${labelOf(type.item)}List`;
  if (type.kind === "nullable") return `${labelOf(type.inner)}OrNull`;
  if (type.kind === "int") return type.bits === 32 ? "Int" : "Long";
  return "name" in type ? type.name : spell(type, true);
}

/** The same for types that have the same methods. */
function identityOf(type: Type): string {
  if (type.kind === "list") return `${identityOf(type.item)}[]`;
  return type.kind === "nullable" ? `${identityOf(type.inner)}?` : spell(type);
}

/** ArenaValues.java reads and writes the others. */
const needsMethods = (type: Type): boolean => !["int", "number", "boolean", "text"].includes(type.kind);

/** Each type that needs methods, once. */
function distinct(types: Type[]): Type[] {
  const wanted = types.flatMap((type) => typesIn(type)).filter(needsMethods);
  return [...new Map(wanted.map((type) => [identityOf(type), type])).values()];
}

/** The members of the class ArenaWire, and the statement that writes the variable `action`. */
export function wireOf({ settings, view, action }: KitTypes): { members: string; writeAction: string } {
  const readable = distinct([settings, view]);
  const scope = new Scope();
  const labels = new Map<string, string>();
  // The template calls readSettings and readView by name.
  for (const type of [settings, view, ...readable]) {
    if (!labels.has(identityOf(type))) labels.set(identityOf(type), scope.claim(labelOf(type)));
  }
  const label = (type: Type): string => labels.get(identityOf(type)) ?? labelOf(type);
  const read = (type: Type): string =>
    needsMethods(type) ? `read${label(type)}(line)` : `line.read${label(type)}()`;
  const write = (type: Type, value: string, owner = ""): string =>
    needsMethods(type)
      ? `${owner}write${label(type)}(line, ${value});`
      : `line.write${label(type)}(${value});`;

  const constants = new Scope();
  const choosers = readable.filter((type) => type.kind === "enum" || type.kind === "union");
  const wordLists = new Map<Type, string>(
    choosers.map((type) => [type, `${constants.claim(upperCase(type.name))}_WORDS`]),
  );
  const declareWords = (type: (typeof choosers)[number]): string => {
    const words = (type.kind === "enum" ? type.choices : type.cases).map(({ word }) => JSON.stringify(word));
    return bracketed(`static final String[] ${wordLists.get(type)} = {`, words, "};", { margin: 8 });
  };

  const readObject = (type: ObjectType): string =>
    bracketed(
      `return new ${type.name}(`,
      type.fields.map((field) => read(field.type)),
      ");",
      { margin: 12, step: 8 },
    );

  function reading(type: Type): Lines {
    switch (type.kind) {
      case "list":
        return [
          `${spell(type)} items = new ArrayList<>();`,
          `for (int left = line.readInt(); left > 0; left--) items.add(${read(type.item)});`,
          "return items;",
        ];
      case "nullable":
        return `return line.readIsPresent() ? ${read(type.inner)} : null;`;
      case "enum":
        return `return ${type.name}.values()[line.readChoice(${wordLists.get(type)})];`;
      case "union":
        return block(
          `switch (line.readChoice(${wordLists.get(type)}))`,
          type.cases.map(
            (one, index) =>
              `${one === type.cases.at(-1) ? "default" : `case ${index}`}: return ${read(one)};`,
          ),
        );
      default:
        return type.kind === "object" && readObject(type);
    }
  }

  function writing(type: Type): Lines {
    switch (type.kind) {
      case "list":
        return [
          "line.writeInt(value.size());",
          `for (${spell(type.item)} item : value) ${write(type.item, "item")}`,
        ];
      case "nullable":
        return ["line.writeIsPresent(value != null);", `if (value != null) ${write(type.inner, "value")}`];
      case "enum":
        return `line.writeWord(${wordLists.get(type)}[value.ordinal()]);`;
      case "union":
        return type.cases.map((one, index) =>
          block(
            `if (value instanceof ${one.name})`,
            `line.writeWord(${wordLists.get(type)}[${index}]);`,
            write(one, `(${one.name}) value`),
          ),
        );
      default:
        return (
          type.kind === "object" && fieldsOf(type).map((field) => write(field.type, `value.${field.name}`))
        );
    }
  }

  const readers = readable.map((type) =>
    block(`static ${spell(type)} read${label(type)}(ArenaValues line)`, reading(type)),
  );
  const writers = distinct([action]).map((type) =>
    block(`static void write${label(type)}(ArenaValues line, ${spell(type)} value)`, writing(type)),
  );
  return {
    members: paragraphs([choosers.map(declareWords), ...readers, ...writers]),
    writeAction: write(action, "action", "ArenaWire."),
  };
}
