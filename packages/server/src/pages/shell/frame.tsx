import { Mascot, Name, RootContext, ThemeButton, visible } from "@arena/ui";
import type { RenderableProps } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { to } from "../addresses";
import { useContestState } from "../live/use-live";

type BannerProps = RenderableProps<{ tone: "news" | "plain" | "bad"; title: string }>;

export function Banner({ tone, title, children }: BannerProps) {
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
        {contest.isSeasonOver && (
          <Banner tone="news" title={`Season ${contest.season} is over.`}>
            You are looking at how it ended. <a href="/">Go to the present season.</a>
          </Banner>
        )}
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

function Navigation({ page }: { page: string }) {
  const { switchTheme } = useContext(RootContext);
  const { contest, me, isAdmitted } = useContestState();
  const tabs = [
    [isAdmitted ? "Ladder" : "Welcome", to.ladder],
    ...(me?.role === "entrant" ? [["My bot", to.mine]] : []),
    ...(me?.role === "organiser" ? [["Organise", to.admin]] : []),
    ["Rules", to.rules],
    ...(isAdmitted ? [["Finals", to.finals]] : []),
    ...(isAdmitted && (contest.season > 1 || contest.isSeasonOver)
      ? [[`Season ${contest.season}`, to.seasons]]
      : []),
  ];
  return (
    <nav>
      <a class="home" href={to.ladder}>
        <Mascot seat={0} />
        <b>{visible(contest.title)}</b>
      </a>
      <span class="tabs">
        {tabs.map(([title, address]) => (
          <a key={address} href={address} aria-current={address === page ? "page" : undefined}>
            {title}
          </a>
        ))}
      </span>
      <span class="buttons">
        {me ? (
          <a class="pill who" href={to.account} title="Your account">
            <Name of={me.name} />
          </a>
        ) : (
          <a class="pill" href={to.signIn}>
            Sign in
          </a>
        )}
        <ThemeButton onClick={switchTheme} />
      </span>
    </nav>
  );
}

/** What stands around most pages. */
export function Frame({ page, children }: RenderableProps<{ page: string }>) {
  const { root } = useContext(RootContext);
  // The link that led here is gone, so the Tab key starts from the top.
  useLayoutEffect(() => root.focus({ preventScroll: true }), [root]);
  return (
    <div class="site contest">
      <Navigation page={page} />
      <main>
        <Banners />
        {children}
      </main>
    </div>
  );
}
