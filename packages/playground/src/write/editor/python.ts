import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { ApiEntry } from "../../description";
import { explanation } from "./explanation";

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
  const complete = (context: CompletionContext) => {
    const start = context.matchBefore(/.*/)?.text ?? "";
    if (start.includes("#") || !(context.explicit || /[\w.]$/.test(start))) return null;
    const word = /\w*$/.exec(start)?.[0] ?? "";
    const options = namesAfter(start.slice(0, start.length - word.length)).map((entry) => ({
      label: entry.name,
      type: entry.members.length > 0 ? "class" : entry.signature.includes("(") ? "function" : "property",
      info: () => explanation(entry),
    }));
    return { from: context.pos - word.length, options, validFor: /^\w*$/ };
  };
  return [
    python(),
    indentUnit.of("    "),
    autocompletion(),
    pythonLanguage.data.of({ autocomplete: complete }),
    hoverTooltip(({ state }, position) => {
      const word = state.wordAt(position);
      if (!word) return null;
      const names = namesAfter(state.sliceDoc(state.doc.lineAt(position).from, word.from));
      const entry = names.find(({ name }) => name === state.sliceDoc(word.from, word.to));
      return entry
        ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: explanation(entry) }) }
        : null;
    }),
  ];
}
