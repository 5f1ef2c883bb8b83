import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { decodeText, formatCount, hashText } from "@arena/support/text";
import type { Account } from "../core/account";
import { Refusal } from "../core/refusal";
import type { DraftKey, DraftTables, HistoryKey } from "./queries";
import { type DraftInfo, type DraftLanguage, type EarlierDraft, MAX_DRAFT_BYTES } from "./routes";

/** For one draft. A full history refuses more, and never drops a text to make room. */
const HISTORY = { texts: 1000, mb: 16 };

const LANGUAGE_OF: Record<string, DraftLanguage | undefined> = {
  ".ts": "typescript",
  ".js": "typescript",
  ".py": "python",
  ".cpp": "cpp",
};

export function requireFits(text: string): void {
  const bytes = Buffer.byteLength(text);
  if (bytes <= MAX_DRAFT_BYTES) return;
  const [has, limit] = [bytes, MAX_DRAFT_BYTES].map(formatCount);
  throw new Refusal("too-large", `This draft has ${has} bytes, and the limit is ${limit}.`);
}

/** What people are writing in the playground, and have not yet handed in. */
export class Drafts {
  constructor(private readonly store: DraftTables) {}

  /** The draft, or else the version that plays if it is in that language. */
  async open(key: DraftKey): Promise<DraftInfo> {
    const draft = this.store.drafts.get(key);
    if (draft) return draft;
    const playing = this.#playing(key.account);
    // An upload whose file is missing must not keep its author from writing.
    const bytes = playing?.language === key.language && (await readFile(playing.file).catch(() => null));
    return { text: bytes ? decodeText(bytes) : null, revision: 0 };
  }

  /**
   * @param edit - Its `base` is the revision that was edited. A restored backup may have given that number to another
   * text, which `baseHash` shows.
   * @returns The new revision.
   * @throws A `Refusal` if the draft has moved on since `base`. The text is then in the history.
   */
  save(key: DraftKey, edit: { text: string; base: number; baseHash?: number }): number {
    const { text, base, baseHash } = edit;
    requireFits(text);
    const stored = this.store.drafts.get(key);
    const isOtherText = stored && baseHash !== undefined && baseHash !== hashText(stored.text);
    if (base === (stored?.revision ?? 0) && !isOtherText) {
      this.store.drafts.set(key, text, base + 1);
      return base + 1;
    }
    if (text !== stored?.text) this.keep(key, text, "conflict");
    const now =
      base === stored?.revision ? "has another text by that number" : `is at ${stored?.revision ?? 0}`;
    const problem = `This edit is of revision ${base}, but the draft ${now}.`;
    throw new Refusal("draft-changed", `${problem} The draft is unchanged, and your text is in its history.`);
  }

  /** Adds a text to a draft's history. */
  keep(key: HistoryKey, text: string, reason: EarlierDraft["reason"]): void {
    requireFits(text);
    const { drafts } = this.store;
    const history = drafts.history(key);
    const bytes = history.reduce((sum, kept) => sum + kept.bytes, Buffer.byteLength(text));
    const isFull = history.length >= HISTORY.texts || bytes > HISTORY.mb * 2 ** 20;
    if (isFull && !drafts.findEarlier(key, text)) {
      const limit = `${formatCount(HISTORY.texts)} texts or ${HISTORY.mb} MB`;
      throw new Refusal("too-large", `This draft's history is full, at ${limit}. Delete some from it.`);
    }
    drafts.addEarlier(key, text, reason);
  }

  /** The language that an account's editor opens in, in a browser that does not know them. */
  languageOf({ id }: Account): DraftLanguage | undefined {
    return this.store.drafts.latestLanguage(id) ?? this.#playing(id)?.language;
  }

  /**
   * The name under which a browser may still hold an account's drafts, from when they were kept there. An account that
   * is newer than that may only be a namesake. It has no claim at all to a name that was then somebody else's.
   */
  browserNameOf({ id, name }: Account): { name: string; isCertain: boolean } | undefined {
    const own = this.store.drafts.nameInBrowsers(id);
    if (own !== undefined) return { name: own, isCertain: true };
    return this.store.drafts.wasNameInBrowsers(name) ? undefined : { name, isCertain: false };
  }

  /** The version that plays for an account, if it is one file that the editor can open. */
  #playing(account: number): { language: DraftLanguage; file: string } | undefined {
    const { accounts, versions } = this.store;
    const version = versions.get(accounts.get(account)?.activeVersion ?? 0);
    if (!version?.path || version.bytes > MAX_DRAFT_BYTES) return undefined;
    const language = LANGUAGE_OF[extname(version.path)];
    return language && { language, file: this.store.files.locate(version.path) };
  }
}
