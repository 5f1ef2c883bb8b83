/** Edits needed to turn one word into another, where swapping two neighbouring letters is one edit. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replace = rows[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      row[j] = Math.min(replace, rows[i - 1][j] + 1, row[j - 1] + 1);
      if (from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[from.length][to.length];
}

/** The name that a mistyped word most likely meant, if any is close. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 100);
  let best: string | undefined;
  let fewest = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name of names) {
    const known = name.toLowerCase();
    const edits = typed.length >= 3 && known.startsWith(typed) ? 1 : editDistance(typed, known);
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best;
}

/** The sentence that follows "there is no such name": the nearest one, or else all of them. */
export function suggest(word: string, names: readonly string[], plural: string): string {
  const close = nearest(word, names);
  if (close !== undefined) return `Did you mean ${close}?`;
  return names.length > 0 ? `The ${plural} are: ${names.join(", ")}.` : `There are no ${plural}.`;
}
