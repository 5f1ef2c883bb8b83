import type { Answer, RequestFailure } from "@arena/server/internal/client";
import { hashText } from "@arena/support/text";
import { ownKey, recallInTab, rememberInTab } from "@arena/ui/account";
import type { Language } from "../languages";
import type { ContestConfig } from "../shell/contest";
import { request } from "../shell/request";
import type { DraftKeeper, HistoryEntry, HistoryReason } from "./keeper";
import { type Unsaved, UnsavedTexts } from "./unsaved";

const SAVE_AFTER_MS = 1000;
const RETRY_MS = 5000;

/** A draft as the server has it. At revision 0 there is none, and the text is that of the version that plays, if any. */
type Stored = Answer<"GET /api/drafts/:language">;

/** An account's draft, which lives on the contest's server. Each tab is an editor of its own. */
export class ServerDraft implements DraftKeeper {
  /** Whether the server has this very text. */
  isSaved = true;
  /** Why the last try to save failed. */
  problem: string | undefined;
  /** What another editor has saved meanwhile. Nothing more is saved until {@link endConflict}. */
  other: { text: string; revision: number } | undefined;
  /** Why the editor has a text that its person did not put there, and whether theirs went to the history. */
  replaced: { by: "other-editor" | "other-team"; isKept: boolean } | undefined;
  #base: Pick<Unsaved, "base" | "baseHash"> = { base: 0 };
  /** Whether the text only came in from another editor, which then answers for it. */
  #isFollowing = false;
  /** Texts whose saving got no answer, so that the server may have one of them. */
  readonly #unanswered = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #latestSync = Promise.resolve();
  readonly #unsaved: UnsavedTexts;
  /** Where this tab keeps what it last knew the server to have, which a server that goes back to a backup loses. */
  readonly #lastSavedKey: string;

  /** @param text - The starter. */
  constructor(
    private readonly contest: ContestConfig,
    private readonly language: Language,
    public text: string,
    private readonly onChange: () => void,
    private readonly onOtherTeam: () => Promise<void>,
  ) {
    this.#unsaved = new UnsavedTexts(language);
    this.#lastSavedKey = ownKey(`saved/${contest.account?.entry ?? ""}/${language}`);
  }

  get isSafe(): boolean {
    return this.isSaved || this.#unsaved.isEditStored;
  }

  /** Opens what the browser has left unsaved, or else what the server has, unless that is behind this tab. */
  async load({ hasMoved }: { hasMoved: boolean }): Promise<void> {
    const stored = await this.#fetch();
    const edit = this.#unsaved.takeOverEdit();
    const isOtherTeams = edit?.entry !== undefined && edit.entry !== this.contest.account?.entry;
    const isKept = isOtherTeams && (await this.#tryToKeep(edit.text, edit.entry));
    if (isKept) this.#unsaved.clearEdit();
    if (edit && !isKept) {
      this.text = edit.text;
      this.#base = { base: edit.base, baseHash: edit.baseHash };
      this.isSaved = false;
    } else {
      const known: Stored = JSON.parse(recallInTab(this.#lastSavedKey) ?? "null") ?? stored;
      this.text = known.text ?? this.text;
      this.#noteBase(known);
      await this.#catchUp(stored);
    }
    if (hasMoved || isOtherTeams) {
      this.replaced = { by: "other-team", isKept };
      this.#isFollowing = this.isSaved;
    }
    void this.sync();
  }

  edit(text: string): void {
    this.text = text;
    this.isSaved = false;
    this.#unsaved.setEdit({ text, ...this.#base, entry: this.contest.account?.entry });
    this.#isFollowing = false;
    this.#timer ??= setTimeout(() => this.sync(), SAVE_AFTER_MS);
    this.onChange();
  }

  /** Saves what is unsaved. With `orRefresh`, a saved draft catches up with other editors. */
  sync({ orRefresh = false } = {}): Promise<void> {
    this.#latestSync = this.#latestSync.then(async () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (this.other) return;
      try {
        if (!this.isSaved) await this.#save();
        else if (orRefresh) await this.#catchUp(await this.#fetch());
        this.problem = undefined;
        await this.#unsaved.sendEarlier(({ text, reason = "browser", entry }) =>
          this.#sendToHistory(text, reason, entry),
        );
      } catch (error) {
        if ((error as RequestFailure).code === "other-team") await this.onOtherTeam();
        if (!this.isSaved) {
          this.problem = (error as RequestFailure).message;
          this.#timer ??= setTimeout(() => this.sync(), RETRY_MS);
        }
      }
      this.onChange();
    });
    return this.#latestSync;
  }

  /** Has the text that is in the editor replace the other. */
  endConflict(): void {
    if (this.other) this.#noteStored(this.other);
    this.other = undefined;
    this.dismissReplaced();
  }

  dismissReplaced(): void {
    this.replaced = undefined;
    this.onChange();
  }

  /** @returns Whether the text would now survive a reload, if only in the history. */
  async prepareForReload(): Promise<boolean> {
    return this.isSafe || this.#tryToKeep(this.text);
  }

  async listHistory(): Promise<HistoryEntry[]> {
    await this.sync();
    const { contest, language } = this;
    return (await request(contest, "GET /api/drafts/:language/history", { language })).history;
  }

  async readHistory(id: HistoryEntry["id"]): Promise<string> {
    const { contest, language } = this;
    return (await request(contest, "GET /api/drafts/:language/history/:id", { language, id })).text;
  }

  async addToHistory(
    text: string,
    reason: HistoryReason,
    entry = this.contest.account?.entry,
  ): Promise<void> {
    await this.#sendToHistory(text, reason, entry).catch((failure: RequestFailure) => {
      if (failure.code === "too-large" || !this.#unsaved.addEarlier({ text, reason, entry })) throw failure;
    });
  }

  async deleteFromHistory(id: HistoryEntry["id"]): Promise<void> {
    await request(this.contest, "DELETE /api/drafts/:language/history/:id", { language: this.language, id });
  }

  #tryToKeep(text: string, entry?: string): Promise<boolean> {
    return this.addToHistory(text, "conflict", entry).then(
      () => true,
      () => false,
    );
  }

  #fetch(): Promise<Stored> {
    return request(this.contest, "GET /api/drafts/:language", { language: this.language });
  }

  #sendToHistory(text: string, reason: HistoryReason, entry?: string): Promise<unknown> {
    const { contest, language } = this;
    return request(contest, "POST /api/drafts/:language/history", { language, text, reason, entry });
  }

  async #save(): Promise<void> {
    const { contest, language, text } = this;
    this.#unanswered.add(text);
    try {
      const change = { language, text, ...this.#base };
      const { revision } = await request(contest, "PUT /api/drafts/:language", change);
      this.#noteStored({ text, revision });
    } catch (error) {
      if ((error as RequestFailure).code !== "draft-changed") throw error;
      const { text: theirs, revision } = await this.#fetch();
      if (theirs === null || this.#unanswered.has(theirs)) this.#noteStored({ text: theirs, revision });
      else this.other = { text: theirs, revision };
    }
  }

  /** Has a saved draft follow the server. One that has gone back to a backup must not take the newer text with it. */
  async #catchUp(stored: Stored): Promise<void> {
    const { text, revision } = stored;
    const { base } = this.#base;
    if (!this.isSaved || (revision === 0 && base === 0)) return;
    if (text !== this.text) {
      if (text === null || revision <= base) return this.edit(this.text);
      // Even a later revision may have grown from a backup, and not from this text.
      const isOwn = base > 0 && !this.#isFollowing;
      if (isOwn && !((await this.#tryToKeep(this.text)) && this.isSaved)) return this.edit(this.text);
      if (isOwn || !this.replaced) this.replaced = { by: "other-editor", isKept: isOwn };
      this.text = text;
      this.#isFollowing = true;
    }
    if (revision !== base) this.#noteBase(stored);
  }

  #noteBase({ text, revision }: Stored): void {
    this.#base = { base: revision, baseHash: hashText(text ?? "") };
    if (text !== null && revision > 0) rememberInTab(this.#lastSavedKey, JSON.stringify({ text, revision }));
  }

  /** Goes on from what the server now has. */
  #noteStored({ text, revision }: Stored): void {
    this.#noteBase({ text, revision });
    this.#unanswered.clear();
    this.isSaved = text === this.text;
    if (this.isSaved) this.#unsaved.clearEdit();
    else this.edit(this.text);
  }
}
