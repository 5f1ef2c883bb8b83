import { visible } from "@arena/ui";
import type { ComponentChildren } from "preact";
import { useContestState } from "../live/contest-state";

interface Props {
  tone: "news" | "plain" | "bad";
  title: string;
  children: ComponentChildren;
}

export function Banner({ tone, title, children }: Props) {
  return (
    <p class={`banner ${tone}`}>
      <b>{title}</b> <span>{children}</span>
    </p>
  );
}

export function NoticeBanner() {
  const { notice } = useContestState().contest;
  if (!notice) return null;
  return (
    <Banner tone="news" title="From the organiser">
      {visible(notice)}
    </Banner>
  );
}

/** It floats above the page, wherever that is scrolled to. */
export function Disconnected() {
  const { isConnected } = useContestState();
  return (
    <div class="disconnected" role="status">
      {!isConnected && (
        <Banner tone="bad" title="Not connected.">
          What you see may be out of date. This page keeps trying.
        </Banner>
      )}
    </div>
  );
}

/** What everybody should know, on whichever page they are. */
export function Banners() {
  const { contest, me } = useContestState();
  return (
    <>
      <Disconnected />
      <div class="banners" role="status">
        <NoticeBanner />
        {me?.isDisqualified && (
          <Banner tone="bad" title="You are disqualified.">
            Your bot no longer plays. Talk to the organiser.
          </Banner>
        )}
        {contest.isPaused && contest.phase !== "over" && (
          <Banner tone="plain" title="Play is paused.">
            No matches are being played for now.{me?.status?.mayHandIn && " You can still hand in."}
          </Banner>
        )}
        {contest.isFrozen && (
          <Banner tone="plain" title="The ladder is frozen.">
            {me?.role === "organiser"
              ? "You see it live, but everybody else sees it as it stood."
              : "It is shown as it stood, to keep the ending a surprise. Entrants still see their own matches."}
          </Banner>
        )}
      </div>
    </>
  );
}
