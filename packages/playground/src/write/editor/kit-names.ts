import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { Language } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { ApiEntry } from "../../description";
import { explanation } from "./explanation";

/**
 * Completion and hover docs for a kit's names, in a language that has no type checker here.
 *
 * @param namesAfter - Gives the names that can follow the start of a line.
 */
export function kitNames(
  language: Language,
  comment: string,
  namesAfter: (start: string) => ApiEntry[],
): Extension {
  const complete = (context: CompletionContext) => {
    const start = context.matchBefore(/.*/)?.text ?? "";
    if (start.includes(comment) || !(context.explicit || /([\w.]|::)$/.test(start))) return null;
    const word = /\w*$/.exec(start)?.[0] ?? "";
    const options = namesAfter(start.slice(0, start.length - word.length)).map((entry) => ({
      label: entry.name,
      type: entry.members.length > 0 ? "class" : entry.signature.includes("(") ? "function" : "property",
      info: () => explanation(entry),
    }));
    return { from: context.pos - word.length, options, validFor: /^\w*$/ };
  };
  return [
    autocompletion(),
    language.data.of({ autocomplete: complete }),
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
