import type { Draft } from "../drafts";
import type { Program } from "../sandbox/messages";
import { loadScript } from "../shell/scripts";
import type { CompilerRequests } from "./worker";

let worker: Worker | undefined;

/** Asks the compiler, which is loaded on first use. It rejects with a sentence for the user. */
export async function askTypeScript<Name extends keyof CompilerRequests>(
  name: Name,
  ...values: Parameters<CompilerRequests[Name]>
): Promise<ReturnType<CompilerRequests[Name]>> {
  const code = await loadScript("typescript");
  worker ??= new Worker(URL.createObjectURL(code));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, values }, [port2]);
  const { data } = await new Promise<MessageEvent>((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  if ("failure" in data) throw new Error(`TypeScript failed on this text: ${data.failure}`);
  return data.result;
}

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
export async function compileDraft({ language, text, kit }: Draft): Promise<Program> {
  if (language === "python") return { language, code: text, kit: kit.module };
  const compiled = await askTypeScript("compile", text);
  if ("line" in compiled)
    throw new DraftError(`TypeScript cannot read your bot: ${compiled.message}`, compiled.line);
  return { language, ...compiled };
}
