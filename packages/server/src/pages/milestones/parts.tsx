import { formatNumber, Icon, plural, visible } from "@arena/ui";
import { formatTally } from "@arena/ui/results";
import { type Bar, chanceOfMeeting, pointsOf } from "../../milestones/chances";
import type { AttemptInfo, MarkInfo, MilestoneInfo } from "../../milestones/routes";
import { to } from "../addresses";
import { Badge } from "../parts/basics";
import { formatMoment } from "../parts/format";

const WIN_RATES = [0.5, 0.6, 0.7, 0.8];
const TRIES = 10;

export function describeGoal({ beat, by }: MilestoneInfo): string {
  return `Beat ${visible(beat)}${by ? ` by ${formatMoment(by)}` : ""}`;
}

export function describeBar({ points, matches }: Bar): string {
  return `${plural(points, "point")} from ${formatNumber(matches)} matches`;
}

/** How a version did. Its matches stop once the rest could not change the verdict. */
export function describeAttempt(attempt: AttemptInfo): string {
  const { versionNumber, verdict, wins, draws, losses, forfeits, points } = attempt;
  const forfeited = forfeits > 0 ? `, ${forfeits} of them by forfeit` : "";
  const score = `${plural(pointsOf(attempt), "point")} from ${plural(wins + draws + losses, "match", "matches")}`;
  const reach = verdict === "met" ? "" : `, so ${points} were out of reach`;
  return `Version ${versionNumber} got ${score}${reach} (${formatTally(attempt)}${forfeited}).`;
}

export function MarkBadge({
  mark,
  isUndecided,
  words,
}: MarkInfo & { words: Record<MarkInfo["mark"], string> }) {
  if (isUndecided && mark === "no") return <Badge>being judged</Badge>;
  const tone = ({ yes: "good", late: "you", no: "plain" } as const)[mark];
  return <Badge tone={tone}>{isUndecided ? `${words[mark]}, so far` : words[mark]}</Badge>;
}

export function LessonLink({ lesson, draws, losses }: AttemptInfo) {
  if (lesson === null) return null;
  return (
    <a class="pill" href={to.match(lesson)}>
      <Icon name="play" /> Watch a {draws > losses ? "draw or a loss" : "loss"}
    </a>
  );
}

function formatChance(chance: number): string {
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.995) return ">99%";
  return `${(chance * 100).toFixed(chance < 0.0995 ? 1 : 0)}%`;
}

/** How likely bots of several strengths are to meet a milestone. */
export function Chances({ bar }: { bar: Bar }) {
  return (
    <table class="list chances">
      <caption>The chance of getting {describeBar(bar)}</caption>
      <thead>
        <tr>
          <th class="words">A bot that wins</th>
          <th>One version</th>
          <th>Any of {TRIES} versions</th>
        </tr>
      </thead>
      <tbody>
        {WIN_RATES.map((rate) => {
          const chance = chanceOfMeeting(bar, rate);
          return (
            <tr key={rate}>
              <th class="words" scope="row">
                {rate * 100}% of matches
              </th>
              <td>{formatChance(chance)}</td>
              <td>{formatChance(1 - (1 - chance) ** TRIES)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
