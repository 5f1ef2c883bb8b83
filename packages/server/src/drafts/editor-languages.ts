import { hasClang } from "@arena/runner/internal";
import { takenLanguages } from "../core/languages";
import type { Language } from "../core/options";
import type { Services } from "../core/services";

/** The languages in which the contest's editor is offered. With none, it has no playground. */
export function editorLanguages(services: Services): Language[] {
  if (services.config.playground === undefined) return [];
  const inEditor: Language[] = ["python", "typescript"];
  if (services.config.game.hasUsualCppKit && hasClang()) inEditor.push("cpp");
  return takenLanguages(services).filter((language) => inEditor.includes(language));
}
