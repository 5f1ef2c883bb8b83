import { quote } from "@arena/support/text";
import { requireNotDisqualified, type Viewer } from "../core/account";
import { refusedLanguages } from "../core/languages";
import { found, RateLimit, Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import type { Handlers, HttpContext } from "../http/handler";
import { Batch } from "../storage/batch";
import type { DraftBuilds } from "./builds";
import { type Drafts, requireFits } from "./drafts";
import { editorLanguages } from "./editor-languages";
import { type DraftKey, type DraftTables, type HistoryKey, NO_ENTRY } from "./queries";
import { type DRAFTS, draftLanguage } from "./routes";

/** Each save waits for the disk. An editor saves once a second at most. */
const SAVES_A_MINUTE = 600;

interface Asked {
  viewer: Viewer;
  http: HttpContext;
}

function keyOf({ viewer, http }: Asked): DraftKey {
  const given = http.req.param("language");
  const { data: language } = draftLanguage.safeParse(given);
  if (language) return { account: viewer.id, language };
  const known = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(draftLanguage.options);
  throw new Refusal("not-found", `Drafts are in ${known}, not ${quote(given)}.`);
}

const historyOf = (asked: Asked): HistoryKey => ({ ...keyOf(asked), person: asked.viewer.person.id });

/** Where a text goes that was typed for another entry than its author is in, so that no team gets another's code. */
function asideOf(asked: Asked, entry: string | undefined): HistoryKey | undefined {
  const hasLeft = entry !== undefined && entry !== String(asked.viewer.id);
  return hasLeft ? { ...historyOf(asked), account: NO_ENTRY } : undefined;
}

export function draftHandlers(
  services: Services<DraftTables>,
  drafts: Drafts,
  builds: DraftBuilds,
): Handlers<typeof DRAFTS> {
  const { store } = services;
  const saves = new RateLimit(SAVES_A_MINUTE, "saves of a draft");
  const batch = new Batch(store);
  return {
    draft: (asked) => drafts.open(keyOf(asked)),

    async saveDraft(asked) {
      // A draft in a language that is no longer taken can still be read.
      const refusal = refusedLanguages(services)[keyOf(asked).language];
      if (refusal) throw new Refusal("wrong-language", refusal);
      await saves.use(asked.viewer.person.id);
      const [key, aside] = [keyOf(asked), asideOf(asked, asked.body.entry)];
      if (aside) {
        drafts.keep(aside, asked.body.text, "conflict");
        const problem = "This edit is of the draft of a team that you have left.";
        throw new Refusal("draft-changed", `${problem} Your text is in the history, where only you see it.`);
      }
      const outcome = await batch.add(() => {
        try {
          // Its entry may have been deleted while it waited.
          found(store.accounts.get(key.account), "account");
          return drafts.save(key, asked.body);
        } catch (error) {
          // The rest of the batch stands, and so does a refused text's place in the history.
          if (error instanceof Refusal) return error;
          throw error;
        }
      });
      if (outcome instanceof Refusal) throw outcome;
      return { revision: outcome };
    },

    buildDraft({ viewer, body: { text } }) {
      if (!editorLanguages(services).includes("cpp"))
        throw new Refusal(
          "wrong-language",
          refusedLanguages(services).cpp ?? "This contest's editor does not have C++.",
        );
      requireNotDisqualified(viewer);
      requireFits(text);
      return builds.build(viewer.person.id, text);
    },
    draftHistory: (asked) => ({ history: store.drafts.history(historyOf(asked)) }),

    async keepDraft(asked) {
      await saves.use(asked.viewer.person.id);
      const { text, reason, entry } = asked.body;
      drafts.keep(asideOf(asked, entry) ?? keyOf(asked), text, reason);
      return {};
    },

    earlierDraft: (asked) => ({ text: found(store.drafts.earlierText(historyOf(asked), asked.id), "text") }),

    deleteEarlierDraft(asked) {
      store.drafts.removeEarlier(historyOf(asked), asked.id);
      return {};
    },
  };
}
