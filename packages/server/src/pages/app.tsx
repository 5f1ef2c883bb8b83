import { Missing } from "@arena/ui";
import { noteSignedIn } from "@arena/ui/account";
import { useKeptPlace, useVisit, type Visit } from "@arena/ui/page";
import { Memory } from "@arena/ui/results";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Me } from "../accounts/routes";
import { AccountPage } from "./accounts/account-page";
import { JoinPage, PrivatePage, SetupPage, SignInPage } from "./accounts/sign-in-pages";
import { pageOf, to } from "./addresses";
import { BotPage } from "./entrant/bot-page";
import { MinePage } from "./entrant/mine-page";
import { FinalsPage } from "./finals/finals-page";
import { ShowPage } from "./finals/show";
import { LadderPage } from "./ladder/ladder-page";
import { Feed, FeedContext } from "./live/feed";
import { ContestStateContext, useContestState, useLive, useTitle } from "./live/use-live";
import { MatchPage } from "./matches/match-page";
import { VerdictsPage } from "./milestones/verdicts-page";
import { AdminPage } from "./organiser/admin-page";
import { CopyPage } from "./organiser/copy-page";
import { PeoplePage } from "./organiser/people-page";
import { Greeting } from "./parts/basics";
import { ProjectorPage } from "./projector/projector-page";
import { RulesPage } from "./rules/rules-page";
import { SeasonsPage } from "./seasons/seasons-page";
import { Frame } from "./shell/frame";

const PROJECTOR = "#/projector";

/** The pages that show nobody's name, or that ask for an account themselves. */
const OPEN_TO_ALL = [to.rules, to.join, to.signIn, "#/setup", to.account, to.mine, to.admin, to.people];

function NoSuchPage() {
  useTitle("Not found");
  return (
    <Missing
      title="No such page"
      cause="the address may have been cut short. The links above lead to every page."
    />
  );
}

/** A page that has the navigation above it. One that needs an account asks for it first. */
function framedPage(page: string, keys: URLSearchParams, me: Me | null): ComponentChild {
  switch (page) {
    case to.ladder:
      return <LadderPage group={keys.get("group") ?? undefined} />;
    case to.rules:
      return <RulesPage page={keys.get("page") ?? undefined} at={keys.get("at")} />;
    case to.finals:
      return <FinalsPage group={keys.get("group") ?? undefined} />;
    case to.seasons:
      return <SeasonsPage />;
    case "#/bot":
      return <BotPage typedName={keys.get("name") ?? ""} />;
    case "#/milestone":
      return me ? (
        <VerdictsPage id={Number(keys.get("id"))} entrant={keys.get("entrant") ?? undefined} />
      ) : (
        <SignInPage why="Sign in to see your milestones." />
      );
    case to.join:
      // Somebody who scans the room's QR code again wants their bot, and not a second account.
      return me?.role === "entrant" ? <MinePage name={me.entry} /> : <JoinPage code={keys.get("code")} />;
    case to.signIn:
      return <SignInPage />;
    case "#/setup":
      return <SetupPage setupKey={keys.get("key") ?? ""} />;
    case to.account:
      return me ? <AccountPage me={me} /> : <SignInPage />;
    case to.mine:
      return me?.role === "entrant" ? (
        <MinePage name={me.entry} />
      ) : (
        <SignInPage why="Sign in as an entrant to see your bot." />
      );
    case to.people:
      return me?.role === "organiser" ? (
        <PeoplePage />
      ) : (
        <SignInPage why="This page is for organisers." next={to.people} />
      );
    case to.admin:
      return me?.role === "organiser" ? (
        <AdminPage />
      ) : (
        <SignInPage why="This page is the organiser's, whose name is admin." />
      );
    case "#/copy":
      return me?.role === "organiser" ? (
        <CopyPage id={keys.get("id") ?? ""} other={Number(keys.get("other"))} />
      ) : (
        <SignInPage why="This page is the organiser's." />
      );
    default:
      return <NoSuchPage />;
  }
}

/** The page that an address asks for. */
function Page({ visit: { hash, address, place } }: { visit: Visit }) {
  const { me, isAdmitted, contest } = useContestState();
  const page = pageOf(hash);
  if (!isAdmitted && !OPEN_TO_ALL.includes(page)) {
    return (
      <Frame page={page}>
        {page === to.ladder ? (
          <PrivatePage isJoinable={contest.isJoinable} />
        ) : (
          <SignInPage why="This contest is private. Sign in to see this page." next={hash} />
        )}
      </Frame>
    );
  }
  const group = address.get("group") ?? undefined;
  if (page === PROJECTOR) return <ProjectorPage projectorKey={address.get("key") ?? ""} group={group} />;
  if (page === to.show) return <ShowPage group={group} />;
  if (page === "#/match") return <MatchPage id={address.get("id") ?? ""} canGoBack={place.from !== null} />;
  return <Frame page={page}>{framedPage(page, address, me)}</Frame>;
}

function ConnectedPage({ feed, visit }: { feed: Feed; visit: Visit }) {
  const [isConnected, setConnected] = useState(true);
  const { value: contest, failure } = useLive("GET /api/contest", {});
  const { value: asker } = useLive("GET /api/me", {});
  const isAdmitted = Boolean(feed.asVisitor || contest?.isPublic || asker?.me);
  useLayoutEffect(() => (isAdmitted ? feed.connect(setConnected) : undefined), [feed, isAdmitted]);
  useLayoutEffect(() => {
    if (asker && !feed.asVisitor) noteSignedIn(asker.me?.id);
  }, [feed, asker]);
  if (contest) feed.noteSeason(contest.season);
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
      <Memory.Provider key={`${visit.number} ${state.contest.season}`} value={visit.place.memory}>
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
