// How services and file managers rename what people hand in.
import { posix } from "node:path";
import { withoutTextEnding } from "./uploads";

/** What a service's name for a file or folder says. */
export interface ServiceName {
  owner: string;
  id: string | undefined;
  /** The owner's own name for the file. It is empty for a folder of their files. */
  name: string;
  sequence?: number;
  isLate?: boolean;
}

/** `Ada King_48101_assignsubmission_file`, then the file's name if the download has no folders. A team may lack the number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;
/** `kingada_LATE_1001_900001_bot.py`: the user's number, then the upload's. Text and links end in `_text.html` or `_link.html`. */
const CANVAS =
  /^(?:(.+?)_)??(LATE_|late_)?(anon_[a-zA-Z\d]{5}|\d+)_(?:(\d{3,})_(.+)|((?:text|link)\.html))$/s;

/** Reads a name that Moodle or Canvas gave. */
export function parseServiceName(text: string): ServiceName | undefined {
  const moodle = MOODLE.exec(text);
  if (moodle) return { owner: moodle[1], id: moodle[2], name: moodle[3] ?? "" };
  const [, owner, late, id, upload, file, page] = CANVAS.exec(text) ?? [];
  if (id === undefined || (owner === undefined && !id.startsWith("anon"))) return undefined;
  return {
    owner: owner ?? id,
    id,
    name: file ?? page,
    sequence: Number(upload ?? 0),
    isLate: late !== undefined,
  };
}

const COPY_MARK = /^Copy of |(?: ?\((\d+)\)| - Copy| copy(?: (\d+))?)$/i;
/** Canvas numbers a file whose name its owner has used before, in any course. */
const CANVAS_COPY_MARK = /-(\d+)$/;

/** A file's path before it was copied, downloaded twice or saved as text, and which copy it is. */
export function originalName(path: string, isFromCanvas = false): { path: string; copy: number } {
  const text = /\.txt$/i.test(path) ? posix.parse(path) : undefined;
  // Either mark may be the outer one: "bot (1).py.txt" or "bot.py (1).txt".
  const inner =
    text && posix.join(text.dir, text.name.replace(COPY_MARK, "").replace(CANVAS_COPY_MARK, "") + text.ext);
  if (text && inner && inner !== path && withoutTextEnding(inner) !== inner) {
    return { ...originalName(inner, isFromCanvas), copy: Number(/(\d+)\)?$/.exec(text.name)?.[1] ?? 1) };
  }
  const { dir, name, ext } = posix.parse(withoutTextEnding(path));
  let [stem, copy] = [name, 0];
  for (;;) {
    const mark = COPY_MARK.exec(stem) ?? (isFromCanvas ? CANVAS_COPY_MARK.exec(stem) : null);
    if (!mark || mark[0] === stem) return { path: posix.join(dir, stem + ext), copy };
    copy += Number(mark[1] ?? mark[2] ?? 1);
    stem = stem.slice(0, mark.index) + stem.slice(mark.index + mark[0].length);
  }
}

function likenessToPerson(text: string, isOnRoster: (name: string) => boolean): number {
  if (isOnRoster(text) || /^\S+@\S+\.\S+$/.test(text)) return 3;
  if (/^(bot|main)$/i.test(text) || /\b(bot|final|v\d+)\b|[_.]\w/i.test(text)) return -1;
  return /^\p{Lu}.* \p{Lu}/u.test(text) ? 2 : Number(/^[^\p{Ll}\p{N}]/u.test(text));
}

/** Reads a name from Google Classroom, which has its owner on either side of a dash: `bot - Ada King.py`. */
export function parseDriveName(text: string, isOnRoster: (name: string) => boolean): ServiceName | undefined {
  const { path, copy } = originalName(text);
  const { name: stem, ext } = posix.parse(path);
  const parts = stem.split(" - ").map((part) => part.trim());
  if (parts.length < 2 || parts.includes("")) return undefined;
  const [first, last] = [parts[0], parts[parts.length - 1]].map((part) => likenessToPerson(part, isOnRoster));
  if (Math.max(first, last) < 0) return undefined;
  const owner = (first > last ? parts.shift() : parts.pop()) as string;
  const title = parts.join(" - ");
  const bare = ext && title.endsWith(ext) ? title.slice(0, -ext.length) : title;
  return { owner, id: undefined, name: `${bare}${copy > 0 ? ` (${copy})` : ""}${ext}` };
}
