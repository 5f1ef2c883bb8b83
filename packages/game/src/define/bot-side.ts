import type { GameShapes } from "../data-shape";
import type { Game } from "../game";
import { compileCopier, describeMisfit } from "./copier";
import { wireOf } from "./wire";

/** The part of a game that runs beside a bot in a process of its own, to read its lines and write its answers. */
export type BotSide = Pick<Game, "name" | "createView" | "parseView" | "checkAction" | "formatAction"> & {
  /** Whether a bot may give an action before the first turn. */
  hasOpening: boolean;
  /** Whether each turn's line ends with its number, since a seat may have waited. */
  numbersTurns: boolean;
};

/** All that a bot's process needs of a game that has shapes, as plain data. It holds nothing of the rules. */
export interface GameOutline extends Pick<BotSide, "name" | "hasOpening" | "numbersTurns"> {
  shapes: GameShapes;
}

export function factsForBots({ name, open, toMove }: Game): Omit<GameOutline, "shapes"> {
  return { name, hasOpening: open !== undefined, numbersTurns: toMove !== undefined };
}

export function botSideOf({ shapes, ...facts }: GameOutline): BotSide {
  const copyAction = compileCopier(shapes.action, "action");
  return { ...facts, ...wireOf(shapes), checkAction: (action) => describeMisfit(copyAction, action) };
}
