import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANGING_COLUMNS = 4;
/** A line that starts further right than this would have no room left on a phone. */
const MAX_COLUMNS = 20;

/** Wraps long lines, and sets the rest of each one further in than its start, so that the code keeps its shape. */
export const wrapping: Extension = [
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
