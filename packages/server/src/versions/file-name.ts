const MAX_SHOWN_LENGTH = 200;
const MAX_STEM_LENGTH = 50;
/** Windows has no files of these names, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** An upload's name as its author had it, without any folder, for showing. */
export function shownName(sent: string): string {
  const name = sent.replace(/^.*[\\/]/s, "").replace(/\p{C}/gu, "");
  return [...name.normalize().trim()].slice(-MAX_SHOWN_LENGTH).join("") || "bot";
}

/** Its name on the disk: as close to the author's as is safe on every system, since compilers' messages quote it. */
export function diskName(shown: string): string {
  // A browser adds " (1)" to a second download, and Java wants a file named as its class.
  const [, stem, ending = ""] = /^(.*?)(?: ?\(\d+\))?(\.[a-z\d+]{1,8})?$/is.exec(shown) as RegExpExecArray;
  const safe = [...stem.replace(/[^\p{L}\p{N}_-]+/gu, "_").replace(/^-+/, "")]
    .slice(0, MAX_STEM_LENGTH)
    .join("");
  return `${safe === "" || DEVICE.test(safe) ? "bot" : safe}${ending.toLowerCase()}`;
}
