import { python, pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import type { ApiEntry } from "../../description";
import { kitNames } from "./kit-names";

/** There is no type checker for Python here, so the usual names stand for their classes. */
const CLASS_OF: Record<string, string> = {
  self: "Bot",
  view: "View",
  "self.random": "Random",
  result: "Result",
  settings: "Settings",
};

/** Completion and hover docs for the kit's names. */
export function pythonSupport(api: ApiEntry[]): Extension {
  /** The names that can follow the start of a line. */
  const namesAfter = (start: string): ApiEntry[] => {
    if (!start.endsWith(".")) return api;
    const owner = /(self\.random|\w*)\.$/.exec(start)?.[1] ?? "";
    return api.find(({ name }) => name === (CLASS_OF[owner] ?? owner))?.members ?? [];
  };
  return [python(), indentUnit.of("    "), kitNames(pythonLanguage, "#", namesAfter)];
}
