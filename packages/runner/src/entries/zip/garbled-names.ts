// Windows writes a zip's names in the code page of its user's language, and the zip does not say which that was. They
// are read as code page 437, which is right for much of Western Europe. Elsewhere, only their ASCII survives.
import { posix } from "node:path";
import { decodeText, quote } from "@arena/support/text";
import { quotedTexts } from "../../languages/data-paths";
import { isSource, languageOf } from "../../languages/drivers";
import { badZip } from "./contents";

/** A name's ASCII. The second byte of a Chinese, Japanese or Korean character may look like a letter, and goes too. */
function skeletonOf(name: string): string {
  return name.replace(/[^\0-\x7f][@-~]?/g, "\0").replace(/\0+/g, "\0");
}

/** The names of files and folders that a bot's sources spell out. */
function namesUsed(files: Record<string, Uint8Array>): Set<string> {
  const paths = Object.entries(files).flatMap(([path, content]) => {
    const text = isSource(path) || content[0] === "#".charCodeAt(0) ? decodeText(content) : "";
    const imports = languageOf(path)?.references?.(text) ?? [];
    // An import may leave out the ending.
    return [...quotedTexts(text), ...imports, ...imports.map((name) => name + posix.extname(path))];
  });
  return new Set(paths.flatMap((path) => path.normalize().split(/[\\/]/)));
}

/**
 * @param garbled - The paths in the zip that are not UTF-8, as they were read.
 * @param files - What was unpacked.
 * @throws An `InputError` if the bot asks for one of those by a name that it now does not have.
 */
export function requireNamesIntact(garbled: readonly string[], files: Record<string, Uint8Array>): void {
  const used = namesUsed(files);
  const present = new Set(Object.keys(files).flatMap((path) => path.split("/")));
  const missing = new Map<string, string[]>();
  for (const name of used) {
    const skeleton = skeletonOf(name);
    if (skeleton === name || present.has(name)) continue;
    if (!missing.get(skeleton)?.push(name)) missing.set(skeleton, [name]);
  }
  // A character took one byte or two.
  const meaningOf = (part: string): string | undefined =>
    missing.get(skeletonOf(part))?.find(({ length }) => length <= part.length && part.length <= 2 * length);
  const sources = Object.keys(files).filter(isSource);

  for (const path of garbled) {
    if (languageOf(path)?.findsSourcesByContent) continue;
    const { dir, base, ext } = posix.parse(path);
    // A bare word would match much that the bot merely prints.
    const file = used.has(base) ? base : ext && meaningOf(base);
    const isAroundBot = (folder: string): boolean =>
      !present.has(folder) || sources.every((source) => source.split("/").includes(folder));
    const folders = dir.split("/").filter((folder) => !isAroundBot(folder));
    const wanted = file === base ? folders.map(meaningOf).find(Boolean) : file;
    if (!wanted) continue;
    throw badZip(
      `has its files' names in a Windows code page, and does not say which. So the bot would not find ${quote(wanted)}. Save the zip with UTF-8 names (in 7-Zip, with the parameter cu=on), or use only English letters in the names.`,
    );
  }
}
