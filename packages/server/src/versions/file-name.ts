import { nameKey } from "../accounts/names";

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

/** What a check said of an upload, with its author's name for it in place of the disk's. */
export function withShownName(text: string, shown: string): string {
  const onDisk = diskName(shown);
  // A bare word may well mean something else.
  if (!/[._]/.test(onDisk)) return text;
  return text.replace(/[\p{L}\p{N}_-]+(\.[a-z\d+]+)?/gu, (word) => (word === onDisk ? shown : word));
}

/** A folder for each of these people: as close to their name as every system allows, and no two alike on any. */
export function folderNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const safe = name.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, "_");
    const wanted = DEVICE.test(safe.normalize("NFKC")) ? `${safe}_` : safe;
    let folder = wanted;
    for (let copy = 2; taken.has(nameKey(folder)); copy++) folder = `${wanted} (${copy})`;
    taken.add(nameKey(folder));
    return folder;
  });
}
