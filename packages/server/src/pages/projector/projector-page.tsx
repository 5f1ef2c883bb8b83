import {
  IconButton,
  Mascot,
  Names,
  Problem,
  RootContext,
  ThemeButton,
  toggleFullScreen,
  visible,
} from "@arena/ui";
import { Screening } from "@arena/ui/player";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Invitation } from "../../about/routes";
import type { MatchInfo } from "../../matches/routes";
import { LiveShow } from "../finals/show";
import { describeLadder } from "../ladder/ladder-page";
import type { Standing } from "../ladder/standing";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { useReplay } from "../matches/use-replay";
import { Greeting, Waiting } from "../parts/basics";
import { Countdown } from "../parts/countdown";
import { Banners, Disconnected } from "../shell/frame";
import { BigLadder } from "./big-ladder";
import { pickMatch } from "./pick-match";

/** A notice of more letters than this is set smaller. */
const NOTICE_LETTERS = 300;

/** How long a result stays before the next match. */
const RESULT_MS = 4000;
const CANDIDATES = 60;

function OneMatch({ match, onDone }: { match: MatchInfo; onDone(): void }) {
  const { opened, cursor } = useReplay(match.id, true);
  const [hasEnded, setEnded] = useState(false);
  const shown = opened && "replay" in opened ? opened : undefined;
  const isOver = hasEnded || opened !== shown;
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(onDone, RESULT_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  if (!shown) return <Waiting>The next match is on its way…</Waiting>;
  return <Screening match={shown} cursor={cursor} onEnd={() => setEnded(true)} />;
}

/** Recent matches, one after another. */
function NowPlaying({ standings }: { standings: Standing[] }) {
  const { value } = useLive("GET /api/matches", { limit: CANDIDATES });
  const [seen] = useState(() => new Map<number | string, number>());
  const [playing, setPlaying] = useState<MatchInfo>();
  useEffect(() => {
    if (playing || !value) return;
    const match = pickMatch(value.matches, seen, standings);
    if (!match) return;
    const turn = Math.max(0, ...seen.values()) + 1;
    for (const key of [match.id, ...match.players.map(({ name }) => name)]) seen.set(key, turn);
    setPlaying(match);
  }, [playing, value, standings]);
  return (
    <section class="now-playing" aria-label="A recent match">
      {playing ? (
        <Names among={standings.map(({ name }) => name)}>
          <OneMatch match={playing} onDone={() => setPlaying(undefined)} />
        </Names>
      ) : (
        <Waiting>Matches are shown here as soon as there are some.</Waiting>
      )}
    </section>
  );
}

function QrCode({ rows }: { rows: boolean[][] }) {
  const size = rows.length;
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="A QR code for the address">
      <rect width={size} height={size} rx="1" fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}

function Invite({ invitation: { url, joinCode, qr } }: { invitation: Invitation }) {
  const isWelcome = useContestState().contest.phase === "open" && joinCode !== null;
  return (
    <section class="box way-in" aria-label="How to get in">
      <QrCode rows={qr} />
      <p class="caps">{isWelcome ? "Join at" : "Follow it at"}</p>
      <b>{url.replace(/^http:\/\//, "")}</b>
      {isWelcome && (
        <>
          <p class="caps">with the code</p>
          <b class="join-code">{visible(joinCode)}</b>
        </>
      )}
    </section>
  );
}

function Room({ invitation, group }: { invitation: Invitation; group?: string }) {
  const { root, switchTheme } = useContext(RootContext);
  const { contest } = useContestState();
  const { value: ladder } = useLive("GET /api/ladder", { group });
  return (
    <main
      class="projector"
      style={{ "--notice-scale": Math.sqrt(NOTICE_LETTERS / (contest.notice?.length ?? 1)) }}
    >
      <header>
        <Mascot seat={0} />
        <h1>{visible(group ? `${contest.title}: ${group}` : contest.title)}</h1>
        <p class="quiet">{ladder && describeLadder(ladder)}</p>
        <span class="buttons">
          <ThemeButton onClick={switchTheme} />
          <IconButton icon="screen" label="Fill the screen" onClick={() => toggleFullScreen(root)} />
        </span>
      </header>
      <Banners />
      <BigLadder standings={ladder?.standings ?? []} />
      <NowPlaying standings={ladder?.standings ?? []} />
      <div class="side">
        <div class="hero">
          <Countdown />
        </div>
        <Invite invitation={invitation} />
      </div>
    </main>
  );
}

/** The room's screen. It can change nothing, and sees what a visitor sees, plus the join code. */
export function ProjectorPage({ projectorKey, group }: { projectorKey: string; group?: string }) {
  useTitle("Projector");
  const { value: invitation, failure } = useLive("GET /api/projector/:key", { key: projectorKey || "none" });
  const { value: finals, failure: noFinals } = useLive("GET /api/finals", { group });
  const problem = failure ?? noFinals;
  if (!invitation || !finals) {
    return (
      <main class="welcome">
        <Greeting title="Projector" />
        {problem && <Problem title="There is nothing to show" causes={[problem.message]} />}
      </main>
    );
  }
  if (finals.status === "none") return <Room invitation={invitation} group={group} />;
  return (
    <>
      <LiveShow finals={finals} />
      <Disconnected />
    </>
  );
}
