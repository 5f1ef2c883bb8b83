// Tells what an entrant was given from what they wrote.
import { join, posix } from "node:path";
import { InputError } from "@arena/game";
import { decodeText } from "@arena/support/text";
import { isUntouchedStarter } from "../entries/starters";
import { isKitFile } from "../games/kits";
import { languageOf } from "../languages/drivers";
import { type SubmittedFile, type Tidying, textOf } from "./uploads";

/** What `arena new` would write for a bot at this path: the starter, and then its kit. */
function handoutFor({ game, scratch }: Tidying, path: string): [name: string, text: string][] {
  try {
    const request = { game, path: join(scratch, posix.basename(path)), handout: {} };
    return (languageOf(path)?.starter?.(request) ?? []).map(([name, content]) => [name, decodeText(content)]);
  } catch (error) {
    // The game has no starter in this language, or none by this name.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** People name a bot after its game, which is also the name of the kit that it imports. It is then called bot. */
function renameIfOwnWork(work: Tidying, upload: SubmittedFile): SubmittedFile {
  const { base, ext } = posix.parse(upload.path.toLowerCase());
  if (!isKitFile(work.game, base)) return upload;
  const text = textOf(upload);
  if (!languageOf(base)?.references?.(text).includes(base)) return upload;
  const [, kit = ""] = handoutFor(work, `bot${ext}`).find(([name]) => name === base) ?? [];
  // A copy of the kit, even an edited or an older one, still has most of the kit's lines.
  const lines = new Set(text.split("\n"));
  const kitLines = kit.split("\n").filter((line) => line.trim() !== "");
  const isKit = kitLines.filter((line) => lines.has(line)).length >= kitLines.length / 4;
  return isKit ? upload : { ...upload, path: posix.join(posix.dirname(upload.path), `bot${ext}`) };
}

/** Leaves out kit files, untouched starters and links. */
export function withoutHandout(work: Tidying, uploads: readonly SubmittedFile[]): SubmittedFile[] {
  return uploads
    .map((upload) => renameIfOwnWork(work, upload))
    .filter((upload) => {
      if (upload.path.split("/").some((name) => isKitFile(work.game, name)))
        work.kitFiles.push(upload.uploadedAs);
      else if (upload.kind === "link") work.notes.push(`Left out ${upload.uploadedAs}, a link.`);
      else if (isUntouchedStarter(work.game, upload.path, textOf(upload)))
        work.notes.push(`Left out ${upload.uploadedAs}, the untouched starter.`);
      else return true;
      return false;
    });
}
