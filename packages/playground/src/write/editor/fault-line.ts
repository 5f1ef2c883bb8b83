import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const mark = StateEffect.define<DecorationSet>();

/** Tints the line at which a run failed, until the text changes. */
export const faultLine = StateField.define<DecorationSet>({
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
