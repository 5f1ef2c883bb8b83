import { visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import type { MilestoneInfo, Progress } from "../../milestones/routes";
import { to } from "../addresses";
import { useContestState, useLive } from "../live/use-live";
import { describeAttempt, describeBar, describeGoal, LessonLink, MarkBadge } from "./parts";

const WORDS = { yes: "met", late: "met late", no: "not yet" };

function Step({ milestone, progress }: { milestone: MilestoneInfo; progress: Progress }) {
  const { contest, now } = useContestState();
  const { mark, attempt, earlierEntry } = progress;
  const isOpen = contest.phase === "open";
  const isOverdue = isOpen && mark === "no" && milestone.by !== null && Date.parse(milestone.by) < now();
  return (
    <li class={mark === "no" ? undefined : "met"}>
      <p>
        <b>{visible(milestone.name)}</b>{" "}
        <MarkBadge {...progress} words={isOpen ? WORDS : { ...WORDS, no: "not met" }} />
      </p>
      <p>
        {describeGoal(milestone)}, with {describeBar(milestone)}.
        {isOverdue && " A new upload can still meet it, late."}
      </p>
      {earlierEntry !== undefined ? (
        <p class="quiet">You met it as {visible(earlierEntry)}, and keep that.</p>
      ) : (
        attempt && <p class="quiet">{describeAttempt(attempt)}</p>
      )}
      {progress.hasJoinedLate && (
        <p class="quiet">It is late for you, since you joined the team after that time.</p>
      )}
      <p class="actions">
        {attempt && mark === "no" && <LessonLink {...attempt} />}
        <a href={to.milestone(milestone.id)}>{attempt ? "All your verdicts" : "How it is decided"}</a>
      </p>
    </li>
  );
}

/** An entrant's goals, if the contest has any. */
export function Path() {
  const milestones = useLive("GET /api/milestones", {}).value?.milestones ?? [];
  if (milestones.length === 0) return null;
  return (
    <Section
      title="Milestones"
      note="Every version that you hand in is tried. Once you have met one, it stays met."
    >
      <ol class="steps path">
        {milestones.map(
          ({ progress, ...milestone }) =>
            progress && <Step key={milestone.id} milestone={milestone} progress={progress} />,
        )}
      </ol>
    </Section>
  );
}
