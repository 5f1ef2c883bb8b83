import { IconButton, Mascot, Problem, RootContext, ThemeButton, toggleFullScreen, visible } from "@arena/ui";
import { useContext } from "preact/hooks";
import type { Invitation } from "../../about/routes";
import { LiveShow } from "../finals/show";
import { describeLadder } from "../ladder/ladder-page";
import { useContestState, useTitle } from "../live/contest-state";
import { useLive } from "../live/use-live";
import { Countdown } from "../parts/countdown";
import { Greeting } from "../parts/states";
import { Banners, Disconnected } from "../shell/banners";
import { BigLadder } from "./big-ladder";
import { NowPlaying } from "./now-playing";

/** A notice of more letters than this is set smaller. */
const NOTICE_LETTERS = 300;

function QrCode({ rows }: { rows: boolean[][] }) {
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label="A QR code for the address"
    >
      <rect width={rows.length} height={rows.length} rx="1" fill="#fff" />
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

function Room({ invitation }: { invitation: Invitation }) {
  const { root, switchTheme } = useContext(RootContext);
  const { contest } = useContestState();
  const { value: ladder } = useLive("GET /api/ladder", {});
  return (
    <main
      class="projector"
      style={{ "--notice-scale": Math.sqrt(NOTICE_LETTERS / (contest.notice?.length ?? 1)) }}
    >
      <header>
        <Mascot seat={0} />
        <h1>{visible(contest.title)}</h1>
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
export function ProjectorPage({ projectorKey }: { projectorKey: string }) {
  useTitle("Projector");
  const { value: invitation, failure } = useLive("GET /api/projector/:key", { key: projectorKey || "none" });
  const { value: finals } = useLive("GET /api/finals", {});
  if (!invitation || !finals) {
    return (
      <main class="welcome">
        <Greeting title="Projector" />
        {failure && <Problem title="There is nothing to show" causes={[failure.message]} />}
      </main>
    );
  }
  if (finals.status === "none") return <Room invitation={invitation} />;
  return (
    <>
      <LiveShow finals={finals} />
      <Disconnected />
    </>
  );
}
