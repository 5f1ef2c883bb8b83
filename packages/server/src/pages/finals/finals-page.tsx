import { Icon, Names, plural } from "@arena/ui";
import {
  type Column,
  columnsOf,
  describeReason,
  Podium,
  Rank,
  Section,
  Standings,
  Winners,
} from "@arena/ui/results";
import { Crowd } from "@arena/ui/show";
import { describeFormat } from "@arena/ui/tournament";
import type { FinalsInfo } from "../../finals/routes";
import { forGroup, inSeason, to } from "../addresses";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { Badge, Pending } from "../parts/basics";
import { Countdown } from "../parts/countdown";
import { GroupChoice } from "../parts/group-choice";
import { FairDraw } from "./fair-draw";
import { FORMATS, Progress } from "./progress";

interface Props {
  finals: FinalsInfo;
}

function describePlan({ format, finalists }: FinalsInfo): string | undefined {
  if (format === null) return undefined;
  return `${plural(finalists.length, "bot")}. ${FORMATS[format].summary}`;
}

function Hero({ finals }: Props) {
  const { status, isRevealed, standings, format } = finals;
  if (isRevealed) {
    return (
      <header class="hero">
        <div>
          <h1>
            <Winners standings={standings} format={format ?? ""} />
          </h1>
          <p class="summary">{describePlan(finals)}</p>
          <p class="actions">
            <a class="pill gold" href={inSeason(finals.site)}>
              Every pairing and replay
            </a>
          </p>
        </div>
        <Podium standings={standings} linkTo={to.bot} />
      </header>
    );
  }
  if (status === "none") {
    return (
      <header class="hero">
        <div>
          <h1>The finals are still to come</h1>
          <p class="summary">
            After the deadline, each entrant's bot plays in a fresh tournament. The ladder counts for nothing
            there, and house bots stay out.
          </p>
        </div>
        <Countdown />
      </header>
    );
  }
  return (
    <header class="hero">
      <div>
        <h1>{status === "running" ? "The finals are on" : "The results are in"}</h1>
        {status === "running" ? (
          <Progress finals={finals} />
        ) : (
          <p class="summary">The organiser reveals them one step at a time.</p>
        )}
        <p class="actions">
          <a class="pill gold" href={forGroup(to.show, finals.group)}>
            <Icon name="play" /> Watch the show
          </a>
        </p>
      </div>
    </header>
  );
}

/** A knockout's places do not follow its points. */
const RESULT: Column<FinalsInfo["standings"][number]> = {
  title: "Result",
  cell: ({ reason }) => reason?.figure,
};

function Places({ finals }: Props) {
  const { me } = useContestState();
  const { standings, isRevealed, show, format } = finals;
  // The organiser is sent them all, but may be looking with the room behind them.
  const known = isRevealed
    ? standings
    : standings.slice(me?.role === "organiser" ? show?.screen.knownFrom : 0);
  if (known.length === 0) return null;
  return (
    <Section
      title={isRevealed ? "Final standings" : "Revealed so far"}
      note="These ratings come from the finals alone, and average 0. They decide no place."
    >
      <div class="ladder stack">
        <Standings
          standings={known}
          columns={format === "knockout" && known[0].reason ? [RESULT] : columnsOf(standings)}
          tags={({ name }) => name === me?.entry && <Badge tone="you">you</Badge>}
          linkTo={to.bot}
        />
      </div>
    </Section>
  );
}

function Rules({ finals: { format, rounds } }: Props) {
  if (format === null) return null;
  return (
    <Section title="How the places are decided">
      {describeFormat(format, rounds).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </Section>
  );
}

export function FinalsPage({ group }: { group?: string }) {
  useTitle("Finals");
  const live = useLive("GET /api/finals", { group });
  const finals = live.value;
  if (!finals) return <Pending of={live} />;
  return (
    <Names among={finals.finalists}>
      <GroupChoice
        groups={finals.groups}
        chosen={finals.group ?? undefined}
        onChoose={(one) => location.assign(forGroup(to.finals, one))}
      />
      <Hero finals={finals} />
      {!finals.isRevealed && finals.finalists.length > 0 && (
        <Section title="Finalists" note={describePlan(finals)}>
          <Crowd names={finals.finalists} />
        </Section>
      )}
      <Places finals={finals} />
      <Rules finals={finals} />
      <FairDraw finals={finals} />
    </Names>
  );
}

/** A bot's place in the finals and the reason for it, once the podium has been shown. */
export function FinalsPlace({ name }: { name: string }) {
  const { value: finals } = useLive("GET /api/finals", { entrant: name });
  const standing = finals?.isRevealed && finals.standings.find((bot) => bot.name === name);
  if (!standing) return null;
  return (
    <Section title="In the finals">
      <p>
        <Rank of={standing.rank} /> of {finals.standings.length}.{" "}
        {standing.reason && describeReason(standing.reason)}{" "}
        <a href={forGroup(to.finals, finals.group)}>See how the places are decided</a>, or{" "}
        <a href={`${inSeason(finals.site)}#${new URLSearchParams({ bot: name })}`}>whom it met</a>.
      </p>
    </Section>
  );
}
