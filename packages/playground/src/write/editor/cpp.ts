import { cpp, cppLanguage } from "@codemirror/lang-cpp";
import type { Extension } from "@codemirror/state";
import type { ApiEntry } from "../../description";
import { kitNames } from "./kit-names";

/** There is no compiler here, so the usual names stand for their types. */
const TYPE_OF: Record<string, string> = { state: "State", view: "View", rng: "Random", settings: "Settings" };

const isInKit = ({ name, signature }: ApiEntry): boolean => signature.includes(`kit::${name}`);

/** Completion and hover docs for the kit's names. */
export function cppSupport(api: ApiEntry[]): Extension {
  const namesAfter = (start: string): ApiEntry[] => {
    if (start.endsWith("kit::")) return api.flatMap((entry) => [entry, ...entry.members]).filter(isInKit);
    const owner = /(\w*)(?:\(\))?(?:\.|::)$/.exec(start)?.[1];
    if (owner === undefined) return api.filter((entry) => !isInKit(entry));
    return api.find(({ name }) => name === (TYPE_OF[owner] ?? owner))?.members ?? [];
  };
  return [cpp(), kitNames(cppLanguage, "//", namesAfter)];
}
