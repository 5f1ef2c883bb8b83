import type { Draft } from "../drafts";
import { buildDraft, DraftError } from "../drafts/build";
import type { Program } from "../sandbox/messages";
import { type ContestConfig, DEFAULT_MEMORY_MB, readContest } from "../shell/contest";
import { loadPythonKit } from "../shell/scripts";
import { askTypeScript } from "../typescript/client";

/**
 * Makes a draft ready to run. As under `arena match`, wrong types in TypeScript do not stop it.
 *
 * @throws {@link DraftError} if its compiler refuses it.
 */
export async function compileDraft({ language, text, kit }: Draft): Promise<Program> {
  if (language === "python") {
    return {
      language,
      code: text,
      kit: await loadPythonKit(kit),
      memoryMb: readContest()?.memoryMb ?? DEFAULT_MEMORY_MB,
    };
  }
  if (language === "cpp") {
    // Only a contest offers C++.
    const contest = readContest() as ContestConfig;
    return { language, memoryMb: contest.memoryMb, ...(await buildDraft(contest, text)) };
  }
  const compiled = await askTypeScript("compile", text);
  if ("line" in compiled)
    throw new DraftError(`TypeScript cannot read your bot: ${compiled.message}`, compiled.line);
  return { language, ...compiled };
}
