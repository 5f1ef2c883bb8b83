import "./editor.css";
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { countColumn, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kit } from "../../description";
import type { Draft } from "../../drafts";
import type { Language } from "../../languages";
import { cppSupport } from "./cpp";
import { pythonSupport } from "./python";
import { typescriptSupport } from "./typescript";

const SUPPORT: Record<Language, (kit: Kit) => Extension> = {
  typescript: typescriptSupport,
  python: ({ api }) => pythonSupport(api),
  cpp: ({ api }) => cppSupport(api),
};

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

/** Colours code. editor.css gives each class its colour in both themes. */
const colouring = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.self, tags.processingInstruction], class: "code-keyword" },
    { tag: [tags.string, tags.regexp], class: "code-string" },
    { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
    { tag: tags.comment, class: "code-comment" },
    { tag: [tags.typeName, tags.className, tags.definition(tags.className)], class: "code-type" },
    {
      tag: [tags.variableName, tags.propertyName].flatMap((name) => [
        tags.function(name),
        tags.function(tags.definition(name)),
      ]),
      class: "code-call",
    },
  ]),
);

const HANGING_COLUMNS = 4;
/** A line that starts further right than this would have no room left on a phone. */
const MAX_COLUMNS = 20;

/** Wraps long lines, and sets the rest of each one further in than its start, so that the code keeps its shape. */
const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
    const marks = Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
      const style = `--hanging: ${Math.min(indent + HANGING_COLUMNS, MAX_COLUMNS)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    });
    return Decoration.set(marks);
  }),
];

const mark = StateEffect.define<DecorationSet>();

/** Tints the line at which a run failed, until the text changes. */
const faultLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) =>
    effects.find((effect) => effect.is(mark))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tints a line, counted from 1, and puts the cursor on it. Without a line, it removes the tint. */
export function showFaultLine(view: EditorView, number: number | undefined): void {
  const { doc } = view.state;
  if (number === undefined || number < 1 || number > doc.lines) {
    view.dispatch({ effects: mark.of(Decoration.none) });
    return;
  }
  const { from, text } = doc.line(number);
  const tint = Decoration.set(Decoration.line({ class: "fault-line" }).range(from));
  view.dispatch({
    selection: { anchor: from + text.length - text.trimStart().length },
    effects: [mark.of(tint), EditorView.scrollIntoView(from, { y: "nearest", yMargin: 120 })],
  });
}

/** Whether a change takes away much of the text at once, as pasting over it does. Undo does not outlast the page. */
function isLargeDeletion({ changes, startState }: ViewUpdate): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => {
    deleted += to - from;
  });
  return deleted >= 500 || (deleted >= 10 && 2 * deleted > startState.doc.length);
}

interface Props {
  draft: Draft;
  viewRef: RefObject<EditorView | null>;
  /** Gets the text as it was before. */
  onLargeDeletion(text: string): void;
}

/** Edits the stored draft: every change is stored at once, and any other change to the draft shows here. */
export function Editor({ draft: { key, language, kit, text, keeper }, viewRef, onLargeDeletion }: Props) {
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
        SUPPORT[language](kit),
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
