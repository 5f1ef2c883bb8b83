import { compareText } from "@arena/support/text";
import { formatNumber, Mascot, Name, Names } from "@arena/ui";
import { BotLink, Section, Stat } from "@arena/ui/results";
import type { EntrantStatus } from "../../accounts/routes";
import type { LadderInfo } from "../../ladder/routes";
import type { VersionInfo } from "../../versions/routes";
import { to } from "../addresses";
import { FinalsPlace } from "../finals/finals-page";
import { type Standing, StandingStats } from "../ladder/standing";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { BotMatches } from "../matches/bot-matches";
import { Path } from "../milestones/path";
import { Badge, Pending } from "../parts/basics";
import { Countdown } from "../parts/countdown";
import { HowItWorks } from "../rules/how-it-works";
import { Starters } from "../rules/starters";
import { Challenge } from "./challenge";
import { HandIn } from "./hand-in";
import { Team } from "./team";
import { VERSIONS_A_PAGE, Versions } from "./versions";

const WHICH_VERSION = "The one that plays when uploads close goes to the finals.";

/** What to do or aim for next, in a line. */
function Goal(props: { status: EntrantStatus; ladder: LadderInfo; standing?: Standing }) {
  const { status, ladder, standing } = props;
  const { phase, isSeasonOver } = useContestState().contest;
  if (isSeasonOver && phase === "closed") return null;
  if (phase !== "open")
    return (
      <a href={to.finals}>{phase === "over" || status.place ? "See the results" : "Follow the finals"}</a>
    );
  if (status.kind === "no-bot") return <>A starter gets you there in a minute.</>;
  if (status.kind !== "playing") return null;
  if (ladder.isFrozen) return <>Its place is a secret until the podium.</>;
  if (!standing || standing.matches === 0) return <>It is waiting for its first match.</>;
  if (standing.rank === 1) return <>You top the ladder. Can you stay there?</>;
  return (
    <>
      The bot to beat next is <BotLink name={ladder.standings[standing.rank - 2].name} linkTo={to.bot} />.
    </>
  );
}

/** What a freeze does not hide from an entrant. */
function LiveRecord({ of: { number, wins, draws, losses } }: { of: VersionInfo }) {
  return (
    <Stat title="Record, live" figure={[wins, draws, losses].map((count) => formatNumber(count)).join("–")}>
      won, drawn and lost by version {number}
    </Stat>
  );
}

/** An entrant's own page. */
export function MinePage({ name }: { name: string }) {
  useTitle("My bot");
  const live = useLive("GET /api/ladder", {});
  const list = useLive("GET /api/versions", { limit: VERSIONS_A_PAGE });
  const status = list.value?.status;
  if (!live.value || !list.value || !status) return <Pending of={live.value ? list : live} />;

  const [ladder, { versions, playing }] = [live.value, list.value];
  const { standings } = ladder;
  const standing = standings.find((row) => row.name === name);
  const opponents = standings.map((row) => row.name).filter((other) => other !== name);
  const record = ladder.isFrozen && playing && <LiveRecord of={playing} />;
  const isStarting = status.mayHandIn && !playing;
  return (
    <Names among={standings.map((bot) => bot.name)}>
      <header class="title mine">
        <Mascot seat={0} />
        <div>
          <h1>
            <Name of={name} />
          </h1>
          <p role="status">
            <Badge tone={status.tone}>{status.label}</Badge> {status.text}{" "}
            <Goal status={status} ladder={ladder} standing={standing} />
          </p>
        </div>
        {status.kind !== "disqualified" && <Countdown />}
      </header>
      {status.place && <FinalsPlace name={name} />}
      {(standing || record) && (
        <div class="stats">
          {standing && <StandingStats standing={standing} ladder={ladder} />}
          {record}
        </div>
      )}
      <div class="columns">
        <div class="stack">
          {isStarting && <Starters />}
          <HandIn versions={versions} status={status} />
          <Path />
          {versions.some((version) => version.status === "accepted") || playing ? (
            <BotMatches name={name} playing={playing ?? undefined} rivals={standings} />
          ) : null}
        </div>
        <div class="stack">
          <Team />
          {versions.length > 0 && (
            <Section title="Versions" note={status.kind === "playing" ? WHICH_VERSION : undefined}>
              <Versions />
            </Section>
          )}
          {playing && (
            <Challenge
              opponents={opponents.sort(compareText)}
              suggested={standing && standings[standing.rank - 2]?.name}
            />
          )}
          {status.mayHandIn && (playing ? <Starters /> : <HowItWorks />)}
        </div>
      </div>
    </Names>
  );
}
