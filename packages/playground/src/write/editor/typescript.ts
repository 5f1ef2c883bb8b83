import {
  autocompletion,
  type Completion,
  type CompletionContext,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Kit } from "../../description";
import { askTypeScript } from "../../typescript/client";
import { complaint, explanation } from "./explanation";

/** CodeMirror's icon for each of the compiler's kinds, where their names differ. */
const ICONS: Record<string, string> = {
  const: "constant",
  let: "variable",
  var: "variable",
  parameter: "variable",
  alias: "variable",
  getter: "property",
};

async function complete(context: CompletionContext, kit: Kit) {
  const word = context.matchBefore(/[\w$]+|\./);
  if (!word && !context.explicit) return null;
  const text = context.state.doc.toString();
  const options = (await askTypeScript("suggest", { text, kit }, context.pos)).map(
    (suggestion): Completion => {
      const explain = () => askTypeScript("explainSuggestion", { text, kit }, context.pos, suggestion);
      const completion: Completion = {
        label: suggestion.name,
        type: ICONS[suggestion.kind] ?? suggestion.kind,
        boost: -Number.parseInt(suggestion.sortText, 10) || 0,
        info: async () => {
          const details = await explain();
          return details ? explanation(details) : null;
        },
      };
      if (!suggestion.source) return completion;
      return {
        ...completion,
        detail: "import",
        async apply(view, _completion, from, to) {
          view.dispatch(insertCompletionText(view.state, suggestion.name, from, to));
          const changes = (await explain())?.edits ?? [];
          // Imports come before the name, so their places hold as long as the text up to there is the same.
          if (view.state.sliceDoc(0, from) === text.slice(0, from)) view.dispatch({ changes });
        },
      };
    },
  );
  return { from: word && word.text !== "." ? word.from : context.pos, options, validFor: /^[\w$]*$/ };
}

/** Completion, hover docs and errors, from the compiler and the kit's declarations. */
export function typescriptSupport(kit: Kit): Extension {
  return [
    javascript({ typescript: true }),
    autocompletion({ override: [(context) => complete(context, kit)] }),
    linter(
      async ({ state }) =>
        (await askTypeScript("findErrors", { text: state.doc.toString(), kit })).map((error) => ({
          ...error,
          severity: "error",
          renderMessage: () => complaint(error.message),
        })),
      { delay: 350 },
    ),
    hoverTooltip(async ({ state }, position) => {
      const about = await askTypeScript("explainAt", { text: state.doc.toString(), kit }, position);
      return about
        ? { pos: about.from, end: about.to, above: true, create: () => ({ dom: explanation(about) }) }
        : null;
    }),
  ];
}
