import type { Draft } from "../drafts";
import { askTypeScript } from "../typescript/client";
import type { Program } from "./messages";

/** A mistake at a line of the draft, which keeps it from running at all. */
export class DraftError extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/**
 * Makes a draft ready to run. As under `arena match`, wrong types do not stop it.
 *
 * @throws {@link DraftError} if TypeScript cannot read it.
 */
export async function compileDraft({ language, text }: Draft): Promise<Program> {
  if (language === "python") return { language, code: text };
  const compiled = await askTypeScript("compile", text);
  if ("line" in compiled)
    throw new DraftError(`TypeScript cannot read your bot: ${compiled.message}`, compiled.line);
  return { language, ...compiled };
}
