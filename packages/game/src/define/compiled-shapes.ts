import { InputError } from "@arena/support/text";
import type { z } from "zod";
import type { DataShape, GameShapes, ObjectShape } from "../data-shape";
import type { SettingRule, Settings } from "../game";
import { Random } from "../random";
import { type Copier, compileCopier } from "./copier";
import { fromZod, wholeNumbers } from "./from-zod";
import { everyValue, makeValue } from "./values";
import { choicesOf } from "./words";

/** With no `legalActions`, a bot is given every action if there are this few, and otherwise some examples. */
const MOST_LISTED = 100;
const EXAMPLES = 20;

type Shaped = z.ZodType | ((settings: never) => z.ZodType);

/** The part of a game's definition that decides its shapes. */
interface ShapesDefinition {
  settings?: Record<string, SettingRule>;
  view: Shaped;
  action: Shaped;
  legalActions?: unknown;
}

function settingShape({ description, default: value, choices, min = 0, max }: SettingRule): DataShape {
  if (choices) return { kind: "enum", choices: choicesOf(choices), description };
  return { ...(typeof value === "boolean" ? { kind: "boolean" } : wholeNumbers({ min, max })), description };
}

function viewShape(shape: DataShape): ObjectShape {
  if (shape.kind !== "object")
    throw new InputError("view must be a z.object, with a name for each part.", "bad-game");
  if (shape.fields.some(({ name }) => /^legal_?actions$/i.test(name))) {
    throw new InputError(
      "view.legalActions is the name under which Arena gives bots their legal actions. Call yours something else.",
      "bad-game",
    );
  }
  return shape;
}

/** A game's shapes under one set of settings, and the code that is compiled for them. */
export class CompiledShapes {
  readonly shapes: GameShapes;
  readonly copyView: Copier;
  readonly copyAction: Copier;
  readonly copyActions: Copier;
  /** What bots are offered in a game with no `legalActions`. */
  readonly offered: readonly unknown[];
  /** Why the kits, which are made for the default settings, could not carry these shapes. */
  readonly problem: string | undefined;

  /** @param usual - The shapes under the default settings, if these are others. */
  constructor(definition: ShapesDefinition, settings: Settings, usual?: GameShapes) {
    const read = (name: "view" | "action"): DataShape => {
      const given = definition[name];
      return fromZod(typeof given === "function" ? given(settings as never) : given, name);
    };
    const [view, action] = [viewShape(read("view")), read("action")];
    const every = definition.legalActions ? [] : everyValue(action, MOST_LISTED);
    const random = new Random(0);
    const fields = Object.entries(definition.settings ?? {}).map(([name, rule]) => ({
      name,
      shape: settingShape(rule),
    }));
    this.shapes = {
      settings: { kind: "object", fields },
      view,
      action,
      listsEveryAction: every !== undefined,
    };
    this.offered = every ?? Array.from({ length: EXAMPLES }, () => makeValue(action, random));
    const changed =
      usual && (findDifference(usual.view, view, "view") ?? findDifference(usual.action, action, "action"));
    this.problem =
      changed &&
      `these settings change the type of ${changed}. One kit serves all settings, so they may change only bounds, and those within 32 bits if they start so.`;
    this.copyView = compileCopier(view, "view");
    this.copyAction = compileCopier(action, "action");
    this.copyActions = compileCopier({ kind: "list", item: action, min: 1 }, "legalActions(view)");
  }
}

/** Gives the compiled shapes for any settings. A run has one set of them, so it remembers only the last. */
export function compilerFor(
  definition: ShapesDefinition,
  usual: CompiledShapes,
): (settings: Settings) => CompiledShapes {
  if (typeof definition.view !== "function" && typeof definition.action !== "function") return () => usual;
  let last = { settings: {}, key: "", compiled: usual };
  return (settings) => {
    if (settings === last.settings) return last.compiled;
    const key = JSON.stringify(settings);
    const compiled =
      key === last.key ? last.compiled : new CompiledShapes(definition, settings, usual.shapes);
    last = { settings, key, compiled };
    return compiled;
  };
}

/** The path of the first place where two shapes differ in more than their bounds and notes. */
function findDifference(first: DataShape, second: DataShape, path: string): string | undefined {
  const parts = (shape: DataShape): [step: string, shape: DataShape][] => {
    if (shape.kind === "object") return shape.fields.map((field) => [`.${field.name}`, field.shape]);
    if (shape.kind === "union") return shape.cases.map((one) => [`(${one.value})`, one]);
    if (shape.kind === "list") return [["[]", shape.item]];
    return shape.kind === "nullable" ? [["", shape.inner]] : [];
  };
  const outline = (shape: DataShape): string => {
    const { kind, bits, choices, tag } = shape as Partial<
      Record<"kind" | "bits" | "choices" | "tag", unknown>
    >;
    return JSON.stringify([kind, bits, choices, tag, parts(shape).map(([step]) => step)]);
  };
  if (outline(first) !== outline(second)) return path;
  const others = parts(second);
  return parts(first)
    .map(([step, shape], index) => findDifference(shape, others[index][1], path + step))
    .find(Boolean);
}
