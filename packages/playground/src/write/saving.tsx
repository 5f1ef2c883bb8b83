// What the person must know about where their draft is.

import { remember, useStored } from "@arena/ui";
import { ownKey, startOver } from "@arena/ui/account";
import { useState } from "preact/hooks";
import { type Draft, keepText, replaceDraft } from "../drafts";
import { carryOver, hasDraftsNamed } from "../drafts/carry-over";
import { ServerDraft } from "../drafts/server-draft";
import type { ContestConfig } from "../shell/contest";
import { useContestStatus } from "../shell/contest-status";
import { Notice } from "./notice";

/** Follows the file's name, under the editor. */
export function whereKept({ keeper }: Draft, contest: ContestConfig | undefined): string {
  if (keeper instanceof ServerDraft) {
    if (keeper.isSaved) return "is saved in your account";
    return keeper.problem || keeper.other ? "is not saved yet" : "is being saved…";
  }
  if (!keeper.isSafe) return "";
  return contest?.drafts
    ? "is in this browser, for anyone to see, until you sign in"
    : "is kept in this browser";
}

/** Where a text that this editor did not write may be from. */
function useOtherSources(): string {
  const teammate = useContestStatus().isTeam ? "a teammate, " : "";
  return `${teammate}another tab or computer, or a backup of the server`;
}

/** Says that the server has replaced the editor's text. */
function Replaced({ keeper, by, isKept }: { keeper: ServerDraft } & NonNullable<ServerDraft["replaced"]>) {
  const sources = useOtherSources();
  return (
    <Notice tone="plain" onClose={() => keeper.dismissReplaced()}>
      {by === "other-team" ? (
        <>
          <b>Your team has changed</b>, and the editor now has the draft of your new entry. The one that you
          left is on My bot, under Your earlier work.
          {isKept && " What you had typed since is in History, where only you see it."}
        </>
      ) : (
        <>
          <b>The editor's text has been replaced</b> by one from {sources}.
          {isKept && " Your earlier text is in History."}
        </>
      )}
    </Notice>
  );
}

function Conflict({ draft, keeper, other }: { draft: Draft; keeper: ServerDraft; other: string }) {
  const [failure, fail] = useState<Error>();
  const sources = useOtherSources();
  const endAfter = (keeping: Promise<void>) => keeping.then(() => keeper.endConflict(), fail);
  return (
    <div class="notice bad conflict">
      <p role="alert">
        <b>Another text has been saved for this draft</b>, from {sources}. Choose the one that every editor of
        this draft is to have. The one that you leave goes to the history. {failure?.message}
      </p>
      <textarea readOnly wrap="off" rows={5} aria-label="The other text" value={other} />
      <button type="button" class="pill" onClick={() => endAfter(keepText(draft, other, "conflict"))}>
        Keep the editor's text
      </button>
      <button type="button" class="pill" onClick={() => endAfter(replaceDraft(draft, other, "conflict"))}>
        Take this other text
      </button>
    </div>
  );
}

/** Says what keeps a draft from being saved, or else what has replaced it, if anything. */
export function SavingNotice({ draft, onDownload }: { draft: Draft; onDownload(): void }) {
  const { keeper } = draft;
  const onServer = keeper instanceof ServerDraft ? keeper : undefined;
  if (onServer?.other) return <Conflict draft={draft} keeper={onServer} other={onServer.other.text} />;
  if (onServer?.replaced && !onServer.problem) return <Replaced keeper={onServer} {...onServer.replaced} />;
  if (onServer ? !onServer.problem : keeper.isSafe) return null;
  return (
    <Notice tone="bad" action={{ title: "Download a copy", run: onDownload }}>
      {onServer && `Not saved in your account. ${onServer.problem} `}
      {keeper.isSafe
        ? "Your changes wait in this browser, and the page keeps trying."
        : "This browser is not keeping your draft, so closing the page would lose it."}
    </Notice>
  );
}

/** Asks about drafts that this browser has under the account's name, which a namesake may have written. */
export function NamesakeNotice({ contest: { game, account } }: { contest: ContestConfig }) {
  const declinedKey = ownKey("declined-namesake");
  const isDeclined = useStored(declinedKey);
  const name = account?.browserName?.name;
  if (isDeclined || name === undefined || !hasDraftsNamed(name, game.name)) return null;
  const take = (): void => {
    carryOver(name, game.name);
    startOver();
  };
  return (
    <Notice
      tone="plain"
      action={{ title: "That was me", run: take }}
      onClose={() => remember(declinedKey, "yes")}
    >
      Somebody called <bdi>{name}</bdi> left code in this browser, before your account was made.
    </Notice>
  );
}
