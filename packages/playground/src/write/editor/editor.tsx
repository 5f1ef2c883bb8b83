import "./editor.css";
import manuals from "playground:manuals";
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../../drafts";
import type { GameName } from "../../games";
import { faultLine } from "./fault-line";
import { colouring } from "./look";
import { pythonSupport } from "./python";
import { typescriptSupport } from "./typescript";
import { wrapping } from "./wrapping";

const KEYS = [
  ...closeBracketsKeymap,
  // The page runs the bot on this key.
  ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
  ...searchKeymap,
  ...historyKeymap,
  ...lintKeymap,
  { key: "Tab", run: acceptCompletion },
  indentWithTab,
];

/** Whether a change takes away much of the text at once, as pasting over it does. Undo does not outlast the page. */
function isLargeDeletion({ changes, startState }: ViewUpdate): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => {
    deleted += to - from;
  });
  return deleted >= 500 || (deleted >= 10 && 2 * deleted > startState.doc.length);
}

interface Props {
  game: GameName;
  draft: Draft;
  viewRef: RefObject<EditorView | null>;
  /** Gets the text as it was before. */
  onLargeDeletion(text: string): void;
}

/** Edits the stored draft: every change is stored at once, and any other change to the draft shows here. */
export function Editor({ game, draft: { key, language, text, keeper }, viewRef, onLargeDeletion }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  // The first text is only where the editor starts, so a new one does not make a new editor.
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc: text,
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSelectionMatches(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        keymap.of(KEYS),
        colouring,
        wrapping,
        faultLine,
        language === "python" ? pythonSupport(manuals[game].python.api) : typescriptSupport(),
        EditorView.contentAttributes.of({
          "aria-label": "Your bot's code",
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged || update.transactions.every((change) => change.isUserEvent("input.stored")))
            return;
          if (isLargeDeletion(update)) onLargeDeletion(keeper.text);
          keeper.edit(update.state.doc.toString());
        }),
      ],
    });
    viewRef.current = view;
    return () => view.destroy();
  }, [key]);

  useLayoutEffect(() => {
    const view = viewRef.current as EditorView;
    const { doc } = view.state;
    if (doc.toString() !== text)
      view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, userEvent: "input.stored" });
  }, [text]);

  return <div class="editor" ref={parent} />;
}
