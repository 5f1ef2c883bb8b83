import type { Passage } from "./compare";
import type { Mark } from "./routes";
import type { Sources } from "./sources";

/** An entry's files, each with the stretches of its text that are shared, or that do not count. */
export function markFiles({ files, code }: Sources, passages: readonly Passage[], side: 0 | 1) {
  const labels = Array.from(code.isOwn, (isOwn): Mark["passage"] | undefined => (isOwn ? undefined : null));
  for (const [index, { starts, length }] of passages.entries())
    labels.fill(index + 1, starts[side], starts[side] + length);

  let place = 0;
  return files.map(({ path, text, tokens }) => {
    const marks: Mark[] = [];
    let open: Mark | undefined;
    for (const token of tokens) {
      const [passage, end] = [labels[place++], token.start + token.text.length];
      if (passage === undefined) open = undefined;
      else if (open?.passage === passage) open.end = end;
      else {
        open = { start: token.start, end, passage };
        marks.push(open);
      }
    }
    return { path, text, marks };
  });
}
