import { Mascot, Name, RootContext, ThemeButton, visible } from "@arena/ui";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { to } from "../addresses";
import { useContestState } from "../live/contest-state";
import { Banners } from "./banners";

function Navigation({ page }: { page: string }) {
  const { switchTheme } = useContext(RootContext);
  const { contest, me, isAdmitted } = useContestState();
  const tabs = [
    [isAdmitted ? "Ladder" : "Welcome", to.ladder],
    ...(me?.role === "entrant" ? [["My bot", to.mine]] : []),
    ...(me?.role === "organiser" ? [["Organise", to.admin]] : []),
    ["Rules", to.rules],
    ...(isAdmitted ? [["Finals", to.finals]] : []),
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
export function Frame({ page, children }: { page: string; children: ComponentChildren }) {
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
