import { basename, dirname } from "node:path";
import { InputError } from "@arena/game";
import type { Snapshot } from "@arena/runner";
import { readOneBot } from "@arena/runner/internal";
import { loadGame, threadData } from "../threads/worker";
import type { BotSource, Verdict } from "./queries";
import { UploadFiles } from "./upload-files";

export const uploadFiles = (): UploadFiles => new UploadFiles(threadData.folder);

/** Whatever the isolation, an upload is read as for the sandbox: it can name no file but its own. */
export async function snapshotOf(
  source: BotSource,
  onMainFile?: (mainFile: Verdict["mainFile"]) => void,
): Promise<Snapshot> {
  if ("path" in source && !(await uploadFiles().isWhole(source)))
    throw new InputError("its file is missing or damaged.", "lost-upload");
  const [cwd, entry] =
    "house" in source
      ? [threadData.folder, source.house]
      : [dirname(uploadFiles().locate(source.path)), `./${basename(source.path)}`];
  return (await readOneBot({ game: await loadGame(), cwd, sandboxed: true }, entry, onMainFile)).snapshot;
}
