/** A stretch of a name. */
export interface NamePart {
  text: string;
  /** Whether it tells the name from another, and so may never be cut. */
  telling: boolean;
}

/** A word with the sign before it, such as "_v2". A long word counts as several. */
const WORD = /[^\p{L}\p{N}\p{M}]?[\p{L}\p{N}\p{M}]{1,8}|./gsu;

function wordsOf(name: string): { word: string; before: string }[] {
  return [...name.matchAll(WORD)].map((match) => ({ word: match[0], before: name.slice(0, match.index) }));
}

/** For a name that has nothing to be told from, its last word stays: that is where names most often differ. */
export function splitOffEnding(name: string): NamePart[] {
  const { word = "", before = "" } = wordsOf(name).at(-1) ?? {};
  return [
    { text: before, telling: false },
    { text: word, telling: true },
  ];
}

/** Splits each name around the words at which it parts from any of the others. */
export function splitNames(names: readonly string[]): Map<string, NamePart[]> {
  const sequels = new Map<string, Set<string>>();
  for (const name of names) {
    for (const { word, before } of [...wordsOf(name), { word: "", before: name }]) {
      sequels.set(before, (sequels.get(before) ?? new Set<string>()).add(word));
    }
  }
  const forksAfter = (start: string): boolean => (sequels.get(start)?.size ?? 0) > 1;

  const split = (name: string): NamePart[] => {
    const parts: NamePart[] = [];
    for (const { word, before } of wordsOf(name)) {
      // Where another name goes on from this one, what tells them apart is that this one ends.
      const telling = forksAfter(before) || (before + word === name && forksAfter(name));
      const last = parts.at(-1);
      if (last?.telling === telling) last.text += word;
      else parts.push({ text: word, telling });
    }
    return parts;
  };
  return new Map(names.map((name) => [name, split(name)]));
}
