import type { DataShape, GameShapes } from "../data-shape";
import type { Game, Settings } from "../game";
import { compileCopier } from "./copier";
import { firstValue } from "./values";
import { formatValue, WordReader } from "./words";

/** A view as the engine holds it. */
export interface ViewWithActions {
  legalActions: unknown;
}

type WireMethods =
  "createView" | "formatSettings" | "formatView" | "parseView" | "formatAction" | "parseAction";

/** The members of a game that write and read the protocol. They need its shapes, and nothing of its rules. */
export function wireOf({
  settings,
  view,
  action,
}: GameShapes): Pick<Game<Settings, unknown, ViewWithActions>, WireMethods> {
  const actions: DataShape = { kind: "list", item: action };
  const [blank, copyView] = [firstValue(view), compileCopier(view, "view")];
  return {
    // The legal actions are not enumerable, so that a view compares, prints and saves as what `see` gave.
    createView: () =>
      Object.defineProperty(copyView(blank) as ViewWithActions, "legalActions", {
        value: [],
        writable: true,
      }),
    formatSettings: (values) => formatValue(settings, values),
    formatView: (seen) => `${formatValue(view, seen)} ${formatValue(actions, seen.legalActions)}`,
    parseView(words, into) {
      const reader = new WordReader(words);
      Object.assign(into, reader.read(view, "view"), { legalActions: reader.read(actions, "legalActions") });
    },
    formatAction: (answer) => formatValue(action, answer),
    parseAction(words) {
      const reader = new WordReader(words);
      const answer = reader.read(action, "action");
      reader.finish();
      return answer;
    },
  };
}
