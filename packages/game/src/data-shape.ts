/** What any shape may say about itself, for the comments and names in a kit. */
export interface ShapeNotes {
  /** What the value means, from `.describe()`. */
  description?: string;
  /** The name of its type, from `.meta({ title })`. */
  title?: string;
}

/** The smallest and the largest number, or the least and the greatest length. One that is missing has no bound. */
export interface Bounds {
  /** The lower bound, itself allowed. */
  min?: number;
  /** The upper bound, itself allowed. */
  max?: number;
}

/** One member of an object. */
export interface ShapeField {
  /** Its key in JavaScript. It may be any text, so a kit makes a name of its own language from it. */
  name: string;
  /** The form of its value. */
  shape: DataShape;
}

/** One value of an enum, or the tag of one case of a union. */
export interface ShapeChoice {
  /** The text that the rules use. */
  value: string;
  /** How the protocol writes it: one word of lower-case ASCII. */
  word: string;
}

/** The form of an object. Its fields are written in this order. */
export interface ObjectShape extends ShapeNotes {
  /** Tells it from other shapes. */
  kind: "object";
  /** Its members. */
  fields: ShapeField[];
}

/**
 * The form of a view or an action, as plain data. Checks, the protocol's text, kits and learning spaces are all
 * made from this, and none of them from zod.
 */
export type DataShape =
  | ObjectShape
  | (ShapeNotes &
      (
        | ({ kind: "int"; bits: 32 | 64 } & Bounds)
        | ({ kind: "number" } & Bounds)
        | { kind: "boolean" }
        | ({ kind: "text" } & Bounds)
        | { kind: "enum"; choices: ShapeChoice[] }
        | ({ kind: "list"; item: DataShape } & Bounds)
        | { kind: "nullable"; inner: DataShape }
        | { kind: "union"; tag: string; cases: (ShapeChoice & ObjectShape)[] }
      ));

/** The forms of all that passes between a game and its bots. Only their bounds may depend on the settings. */
export interface GameShapes {
  /** The settings, which end the `start` line. */
  settings: ObjectShape;
  /** What a seat may know. On a `turn` line the list of legal actions follows it. */
  view: ObjectShape;
  /** An answer to a turn. */
  action: DataShape;
  /** False if every value of `action` is legal and there are too many to list. A bot is then given a few of them. */
  listsEveryAction: boolean;
}
