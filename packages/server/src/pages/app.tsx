import { noteSignedIn } from "@arena/ui/account";
import { useKeptPlace, useVisit, type Visit } from "@arena/ui/page";
import { Memory } from "@arena/ui/results";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { pageOf } from "./addresses";
import { ContestStateContext } from "./live/contest-state";
import { Feed, FeedContext } from "./live/feed";
import { useLive } from "./live/use-live";
import { Greeting } from "./parts/states";
import { Page, PROJECTOR } from "./routes";

function ConnectedPage({ feed, visit }: { feed: Feed; visit: Visit }) {
  const [isConnected, setConnected] = useState(true);
  const { value: contest, failure } = useLive("GET /api/contest", {});
  const { value: asker } = useLive("GET /api/me", {});
  const isAdmitted = Boolean(feed.asVisitor || contest?.isPublic || asker?.me);
  useLayoutEffect(() => (isAdmitted ? feed.connect(setConnected) : undefined), [feed, isAdmitted]);
  useLayoutEffect(() => {
    if (asker && !feed.asVisitor) noteSignedIn(asker.me?.id);
  }, [feed, asker]);
  const aheadMs = useMemo(() => (contest ? Date.parse(contest.now) - Date.now() : 0), [contest]);
  const state = contest &&
    asker && { contest, me: asker.me, isAdmitted, isConnected, now: () => Date.now() + aheadMs };
  useKeptPlace(visit, state !== undefined);

  if (!state) {
    return (
      <main class="welcome">
        <Greeting title={failure ? "No answer from the contest" : "Loading…"}>
          {failure && <p>Its server may be restarting, or you may be offline. This page keeps trying.</p>}
        </Greeting>
      </main>
    );
  }
  return (
    <ContestStateContext.Provider value={state}>
      <Memory.Provider key={visit.number} value={visit.place.memory}>
        <Page visit={visit} />
      </Memory.Provider>
    </ContestStateContext.Provider>
  );
}

/** All of the contest's pages. The address chooses one. */
export function App() {
  const visit = useVisit();
  // The projector is often a window of the organiser's own browser, and must not show what they can see.
  const asVisitor = pageOf(visit.hash) === PROJECTOR;
  const feed = useMemo(() => new Feed(asVisitor), [asVisitor]);
  return (
    <FeedContext.Provider value={feed}>
      <ConnectedPage feed={feed} visit={visit} />
    </FeedContext.Provider>
  );
}
