import { Icon, Mascot, Names, visible } from "@arena/ui";
import { Screening, type Timekeeper } from "@arena/ui/player";
import { useCursor } from "@arena/ui/renderer";
import { Crowd, FinalsShow, Footer, type MatchProps, NoReplay } from "@arena/ui/show";
import { titleOf } from "@arena/ui/show-plan";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { changePlayback, playedMs } from "../../finals/playback";
import type { FinalsInfo } from "../../finals/routes";
import { forGroup, to } from "../addresses";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { useReplay } from "../matches/use-replay";
import { groupLabel } from "../parts/group-choice";
import { Banner, Disconnected, NoticeBanner } from "../shell/frame";
import { describeDiscards } from "./fair-draw";
import { Progress } from "./progress";
import { type Move, useReveal } from "./use-reveal";

interface Props {
  finals: FinalsInfo;
  /** Only with it can the show be moved. */
  onMove?(move: Move): void;
  exit?: string;
}

const ShowContext = createContext<Props>(undefined as never);

/** The match on show. Every screen has the moment that the server's clock gives. */
function LiveMatch(props: MatchProps) {
  const { finals, onMove } = useContext(ShowContext);
  const { contest, now } = useContestState();
  const playback = finals.show?.playback;
  const timekeeper = useMemo((): Timekeeper => {
    const clock = playback ?? changePlayback(undefined, "playing", now());
    const seconds = () => (clock.state === "ended" ? Infinity : playedMs(clock, now()) / 1000);
    return { isRunning: clock.state === "playing", seconds };
  }, [playback, contest]);
  const { opened, cursor } = useReplay(props.replay, true);
  useCursor(cursor);
  const isOver = opened && (!("replay" in opened) || cursor.atResult);
  const duringMatch = {
    next: () => onMove?.({ playback: "ended" }),
    pause: () => onMove?.({ playback: timekeeper.isRunning ? "paused" : "playing" }),
    endsMatch: true,
  };
  const actions = props.actions && (isOver ? props.actions : { ...props.actions, ...duringMatch });
  if (!opened || !("replay" in opened))
    return <NoReplay {...props} actions={actions} hasFailed={opened !== undefined} />;
  return (
    <div class="show screened">
      <h1>
        {titleOf(props)}
        {props.duel.tally && ` (${props.duel.tally})`}
      </h1>
      <Screening match={opened} cursor={cursor} timekeeper={timekeeper} />
      <Footer position={props.position} actions={actions} />
    </div>
  );
}

function BeforeShow({ finals }: { finals: FinalsInfo }) {
  const { isPaused } = useContestState().contest;
  const isRunning = finals.status === "running";
  return (
    <main class="show festive">
      <div class="slide opening">
        <h1>
          <Mascot seat={0} />{" "}
          {!isRunning ? "No finals yet" : isPaused ? "The finals are paused" : "The finals are on"}{" "}
          <Mascot seat={1} />
        </h1>
        <Crowd names={finals.finalists} />
        {isRunning && <Progress finals={finals} />}
      </div>
    </main>
  );
}

/** The finals on a whole screen, at the step that the organiser has come to. */
export function LiveShow(props: Props) {
  const { finals, onMove, exit } = props;
  const { show, finalists } = finals;
  const { title, gameTitle } = useContestState().contest;
  const discards = !show?.step && describeDiscards(finals.discards);
  return (
    <Names among={finalists}>
      <div class="live-show">
        <div class="banners" role="status">
          <NoticeBanner />
          {discards && (
            <Banner tone="plain" title="Not the first draw.">
              {discards} The Finals page has the details.
            </Banner>
          )}
        </div>
        {show ? (
          <ShowContext.Provider value={props}>
            <FinalsShow
              step={show.screen}
              index={show.step}
              steps={show.steps}
              onStep={onMove && ((step) => onMove({ step }))}
              Match={LiveMatch}
              exit={exit}
              gameTitle={gameTitle}
              title={
                finals.group === null ? visible(title) : `${visible(title)}: ${groupLabel(finals.group)}`
              }
            />
          </ShowContext.Provider>
        ) : (
          <BeforeShow finals={finals} />
        )}
      </div>
    </Names>
  );
}

/** The organiser presents the show here, and anybody else follows it. */
export function ShowPage({ group }: { group?: string }) {
  useTitle("Finals");
  const { me } = useContestState();
  const { value: finals } = useLive("GET /api/finals", { group });
  const { move, complaint } = useReveal(finals);
  const presents = me?.role === "organiser";
  return (
    <>
      {finals && (
        <LiveShow
          finals={finals}
          onMove={presents ? move : undefined}
          exit={forGroup(to.finals, finals.group)}
        />
      )}
      <nav class="leave">
        <a
          class="round"
          href={presents ? to.admin : to.finals}
          title="Leave the show"
          aria-label="Leave the show"
        >
          <Icon name="close" />
        </a>
        {complaint}
      </nav>
      <Disconnected />
    </>
  );
}
