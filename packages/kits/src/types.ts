// The types that a kit declares: which there are, what they are called, and in what order they come.
import type { DataShape, GameShapes, ObjectShape, SettingRule, ShapeChoice } from "@arena/game";
import pluralize from "pluralize";
import { LEGAL_ACTIONS, pascalCase, type Reserved, reserving, Scope, sentences, wordsOf } from "./names";

/** What kits are made from. */
export interface KitGame {
  /** One lower-case word, which may hold hyphens and underscores. */
  name: string;
  /** Its name for people. */
  title: string;
  /** The rule of each setting, by its key. */
  settings: Readonly<Record<string, SettingRule>>;
  /** Its shapes, under any settings. A kit uses none of their bounds. */
  shapes: GameShapes;
  /** TypeScript that imports nothing, for the end of the TypeScript kit. */
  forwardModel?: string;
}

export interface Field {
  /** Its key in JavaScript. */
  text: string;
  description: string;
  type: Type;
  /** For a setting, its value when nobody sets it. */
  default?: SettingRule["default"];
}

export interface Choice {
  /** The text that the rules use. */
  text: string;
  /** How the protocol writes it. */
  word: string;
}

interface Declaration {
  name: string;
  description: string;
}

export type ObjectType = Declaration & { kind: "object"; fields: Field[] };
export type EnumType = Declaration & { kind: "enum"; choices: Choice[] };
export type UnionType = Declaration & { kind: "union"; tag: string; cases: (ObjectType & Choice)[] };
export type DeclaredType = ObjectType | EnumType | UnionType;
export type Type =
  | DeclaredType
  | { kind: "int"; bits: 32 | 64 }
  | { kind: "number" }
  | { kind: "boolean" }
  | { kind: "text" }
  | { kind: "list"; item: Type }
  | { kind: "nullable"; inner: Type };

export interface KitTypes {
  /** Each after those that it uses. The cases of a union are found in it, and not here. */
  declared: DeclaredType[];
  settings: ObjectType;
  /** Its last field is the list of legal actions. */
  view: ObjectType;
  action: Type;
  /** The comment on `play`. */
  aboutPlay: string;
}

/** What every kit or starter declares, and what would hide a type that most programs need. */
const COMMON_NAMES = reserving("Bot List Map MyBot Object Outcome Random Result Set Starter String");

/** Where a shape was met: the name that the place suggests, and that of the type around it. */
interface Place {
  hint: string;
  owner: string;
  /** Whether the shape is a field's own, so that its description may be about the field and not the type. */
  isField?: boolean;
}

/** What an item of a list is called: a card among cards, but only an item of a hand and a cell of a board. */
function itemHint(list: string, item: DataShape): string {
  const words = wordsOf(list).join(" ");
  const singular = pluralize.singular(words);
  if (item.kind === "list") return singular === words ? `${words} cells` : words;
  return singular === words ? `${words} item` : singular;
}

/** The same for shapes that share a type. Bounds do not count, and neither does what one use says about it. */
function identityOf(shape: DataShape): string {
  const withoutBounds = (key: string, value: unknown) => (key === "min" || key === "max" ? undefined : value);
  return JSON.stringify({ ...shape, description: undefined }, withoutBounds);
}

/** A shape's description, with that of the plain values inside it, which have no declaration to carry theirs. */
function describe(shape: DataShape): string {
  if (shape.kind === "nullable") return sentences(shape.description) || describe(shape.inner);
  if (shape.kind !== "list") return sentences(shape.description);
  const item = ["object", "enum", "union"].includes(shape.item.kind) ? "" : describe(shape.item);
  return sentences(shape.description, item && `Each item: ${item}`);
}

const choiceOf = ({ value, word }: ShapeChoice): Choice => ({ text: value, word });

class TypeFinder {
  readonly declared = new Map<string, DeclaredType>();
  /** In the order in which they were met, each with the names that it would like. */
  readonly unnamed: { type: Declaration; wishes: string[]; hasTitle: boolean }[] = [];

  typeOf(shape: DataShape, place: Place): Type {
    switch (shape.kind) {
      case "list":
        return {
          kind: "list",
          item: this.typeOf(shape.item, { hint: itemHint(place.hint, shape.item), owner: place.owner }),
        };
      case "nullable":
        return { kind: "nullable", inner: this.typeOf(shape.inner, place) };
      case "object":
      case "enum":
      case "union": {
        const type = this.declared.get(identityOf(shape)) ?? this.#declare(shape, place);
        this.declared.set(identityOf(shape), type);
        if (!place.isField) type.description ||= sentences(shape.description);
        return type;
      }
      default:
        return shape;
    }
  }

  fieldsOf({ fields }: ObjectShape, owner: string): Field[] {
    return fields.map(({ name, shape }) => ({
      text: name,
      description: describe(shape),
      type: this.typeOf(shape, { hint: name, owner, isField: true }),
    }));
  }

  #declare(shape: Extract<DataShape, { kind: DeclaredType["kind"] }>, { hint, owner }: Place): DeclaredType {
    const own = pascalCase(shape.title ?? "") || pascalCase(hint) || `${owner}Part`;
    const type = this.#awaitingName(shape, [own, owner + own]);
    switch (shape.kind) {
      case "object":
        return Object.assign(type, { kind: shape.kind, fields: this.fieldsOf(shape, own) });
      case "enum":
        return Object.assign(type, { kind: shape.kind, choices: shape.choices.map(choiceOf) });
      case "union": {
        const cases = shape.cases.map((one) => this.#declareCase(one, own));
        return Object.assign(type, { kind: shape.kind, tag: shape.tag, cases });
      }
    }
  }

  /** No two cases share a type, since the type is what tells them apart. */
  #declareCase(shape: ShapeChoice & ObjectShape, union: string): ObjectType & Choice {
    const own = pascalCase(shape.title ?? "") || pascalCase(shape.value) || `${union}Case`;
    const type = this.#awaitingName(shape, [own, own + union]);
    type.description = sentences(shape.description);
    return Object.assign(type, choiceOf(shape), { kind: shape.kind, fields: this.fieldsOf(shape, own) });
  }

  /** Names are given once all types are known, so that a title wins over a field that was met before it. */
  #awaitingName({ title }: DataShape, wishes: string[]): Declaration {
    const type = { name: "", description: "" };
    this.unnamed.push({ type, wishes, hasTitle: title !== undefined });
    return type;
  }
}

/** Finds and names a game's types. One whose name `isReserved` gets "Game" before it, as in GameResult. */
export function typesOf({ shapes, settings: rules }: KitGame, isReserved: Reserved): KitTypes {
  const finder = new TypeFinder();
  // The action comes first, so that a view that holds one does not name its type.
  const action = finder.typeOf(shapes.action, { hint: "action", owner: "Game" });
  const legalActions: Field = {
    text: LEGAL_ACTIONS,
    description: shapes.listsEveryAction
      ? "All that you may play now. It is never empty."
      : "A few of the actions that you may play now. There are too many to list them all.",
    type: { kind: "list", item: action },
  };
  const view: ObjectType = {
    kind: "object",
    name: "View",
    description: sentences(shapes.view.description) || "What you know when it is your turn.",
    fields: [...finder.fieldsOf(shapes.view, "View"), legalActions],
  };
  const settings: ObjectType = {
    kind: "object",
    name: "Settings",
    description: "The settings of the match.",
    fields: finder.fieldsOf(shapes.settings, "Settings").map((field) => {
      const rule = rules[field.text];
      const description = sentences(rule.description, `The default is ${JSON.stringify(rule.default)}`);
      return { ...field, description, default: rule.default };
    }),
  };

  const scope = new Scope();
  for (const { name } of [view, settings]) scope.claim(name);
  const usable = (name: string): string =>
    /^\d/.test(name) || COMMON_NAMES(name) || isReserved(name) ? usable(`Game${name}`) : name;
  const titledFirst = finder.unnamed.toSorted((one, other) => Number(other.hasTitle) - Number(one.hasTitle));
  for (const { type, wishes } of titledFirst) {
    type.name = scope.claim(...wishes.map(usable));
  }
  // An action that has no declaration is described where it is returned.
  const aboutAction = "name" in action ? "" : describe(shapes.action);
  const aboutPlay = sentences("Chooses this turn's action", aboutAction && `Returns: ${aboutAction}`);
  return { declared: [...finder.declared.values(), settings, view], settings, view, action, aboutPlay };
}

/** The declared type that a starter names in the signature of `play`, if any. */
export function typeInSignature(action: Type): string[] {
  const declared = typesIn(action).find((type) => "name" in type);
  return declared ? [declared.name] : [];
}

/** A type and all that it holds, at any depth. */
export function typesIn(type: Type): Type[] {
  switch (type.kind) {
    case "list":
      return [type, ...typesIn(type.item)];
    case "nullable":
      return [type, ...typesIn(type.inner)];
    case "object":
      return [type, ...type.fields.flatMap((field) => typesIn(field.type))];
    case "union":
      return [type, ...type.cases.flatMap(typesIn)];
    default:
      return [type];
  }
}

/** Whether a type is or holds a value of one of these kinds. */
export function holds(type: Type, ...kinds: Type["kind"][]): boolean {
  return typesIn(type).some(({ kind }) => kinds.includes(kind));
}
