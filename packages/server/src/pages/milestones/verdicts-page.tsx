import { Icon, Missing, plural, visible } from "@arena/ui";
import { Section, useRemembered } from "@arena/ui/results";
import type { AttemptInfo, MilestoneInfo } from "../../milestones/routes";
import { to } from "../addresses";
import { useLive, useTitle } from "../live/use-live";
import { MatchLine } from "../matches/bot-matches";
import { Badge, Empty, Pager, Pending, Pill, Waiting } from "../parts/basics";
import { formatMoment } from "../parts/format";
import { Chances, describeAttempt, describeBar, describeGoal, LessonLink } from "./parts";

const A_PAGE = 10;

function Matches({ attempt, entrant }: { attempt: number; entrant: string }) {
  const list = useLive("GET /api/attempts/:id/matches", { id: attempt });
  if (!list.value) return <Pending of={list} />;
  return (
    <ul>
      {list.value.matches.map((match) => (
        <MatchLine key={match.id} match={match} bot={entrant} />
      ))}
    </ul>
  );
}

interface VerdictProps {
  attempt: AttemptInfo;
  milestone: MilestoneInfo;
  entrant: string;
  areMatchesShown: boolean;
}

function Verdict({ attempt, milestone, entrant, areMatchesShown }: VerdictProps) {
  const [isOpen, setOpen] = useRemembered(`attempt ${attempt.id}`, false);
  const isLate = milestone.by !== null && attempt.receivedAt > milestone.by;
  const hasOtherTerms = (["beat", "matches", "points"] as const).some(
    (key) => attempt[key] !== milestone[key],
  );
  return (
    <li>
      <p>
        <Badge tone={attempt.verdict === "met" ? "good" : "plain"}>{attempt.verdict}</Badge>{" "}
        {describeAttempt(attempt)}
      </p>
      <p class="quiet">
        Received: {formatMoment(attempt.receivedAt)}
        {isLate && ", which is late"}.
        {hasOtherTerms &&
          ` The milestone then took ${describeBar(attempt)} against ${visible(attempt.beat)}.`}
      </p>
      <p class="actions">
        <LessonLink {...attempt} />
        {areMatchesShown && (
          <Pill aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Hide" : "Show"} its matches
          </Pill>
        )}
      </p>
      {isOpen && areMatchesShown && <Matches attempt={attempt.id} entrant={entrant} />}
    </li>
  );
}

function HowDecided({ milestone }: { milestone: MilestoneInfo }) {
  return (
    <Section title="How it is decided">
      <p>
        Each version plays {visible(milestone.beat)}, and needs {describeBar(milestone)}. A win is 1 point,
        and a draw a half. Play stops once the rest could not change the verdict.
      </p>
      <p>
        Everybody gets the same seeds, so the same bot gets the same verdict again. Until the contest is over,
        only organisers can watch those matches. The one to learn from is played apart.
      </p>
      <Chances bar={milestone} />
    </Section>
  );
}

/** An entry's verdicts on one milestone. Without `entrant`, they are the reader's own. */
export function VerdictsPage({ id, entrant }: { id: number; entrant?: string }) {
  const [before, setBefore] = useRemembered<number | undefined>("before", undefined);
  const milestone = useLive("GET /api/milestones", {}).value?.milestones.find((one) => one.id === id);
  const list = useLive("GET /api/milestones/:id/attempts", { id, entrant, before, limit: A_PAGE });
  useTitle(milestone?.name ?? "Milestone");
  if (list.failure?.code === "not-found")
    return (
      <Missing title="No such verdicts" cause="the milestone has been removed, or they are not yours." />
    );
  if (!milestone || !list.value) return <Pending of={list} />;

  const { attempts, next, waiting, ...shown } = list.value;
  return (
    <>
      <header class="title">
        <div>
          <h1>{visible(milestone.name)}</h1>
          <p class="quiet">{describeGoal(milestone)}.</p>
        </div>
        <a class="pill" href={entrant ? to.admin : to.mine}>
          <Icon name="previous" /> {entrant ? "All marks" : "My bot"}
        </a>
      </header>
      <div class="columns">
        <Section title={`Verdicts of ${visible(shown.entrant)}`}>
          {waiting > 0 && <Waiting>{plural(waiting, "version is", "versions are")} being judged.</Waiting>}
          {attempts.length === 0 && waiting === 0 && <Empty>No version has been tried yet.</Empty>}
          <ul class="verdicts">
            {attempts.map((attempt) => (
              <Verdict key={attempt.id} attempt={attempt} milestone={milestone} {...shown} />
            ))}
          </ul>
          <Pager before={before} next={next} onTurn={setBefore} />
        </Section>
        <HowDecided milestone={milestone} />
      </div>
    </>
  );
}
