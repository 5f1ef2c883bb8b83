import type { Language } from "../languages";
import { Sandbox } from "./sandbox";

const spares = new Map<Language, Sandbox>();

/** Gets a sandbox ready for the next run, so that the run need not wait for one. */
export function spareSandbox(language: Language): Sandbox {
  const kept = spares.get(language);
  const spare = kept?.isOpen ? kept : new Sandbox(language);
  spares.set(language, spare);
  return spare;
}

/** A sandbox for one run. Give it back with {@link releaseSandbox}. */
export function takeSandbox(language: Language): Sandbox {
  const sandbox = spareSandbox(language);
  spares.delete(language);
  return sandbox;
}

/** Python takes seconds to load, so its sandbox stays. TypeScript's goes, with any timers that the bot has left. */
export function releaseSandbox(language: Language, sandbox: Sandbox): void {
  if (language === "python" && sandbox.isOpen && !spares.get(language)?.isOpen) spares.set(language, sandbox);
  else sandbox.close();
  spareSandbox(language);
}
