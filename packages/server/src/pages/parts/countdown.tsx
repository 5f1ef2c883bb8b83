import { useEachSecondOf } from "@arena/ui";
import { useContestState } from "../live/use-live";
import { formatMoment, formatTimeLeft } from "./format";

const URGENT_MS = 5 * 60_000;

const PHASES = {
  open: ["Handing in is", "Open", "There is no deadline yet."],
  closed: ["Handing in is", "Closed", "The finals come next."],
  finals: ["The contest is", "In its finals", "The winner is still a secret."],
  over: ["The contest is", "Over", "Thanks for playing."],
};

const GROUP_OVER = ["Your group's finals are", "Over", "Another group's winner is still a secret."];
const SEASON_OVER = ["This season is", "Over", "A later one has begun."];

function TimeLeft({ deadline }: { deadline: string }) {
  const leftMs = Date.parse(deadline) - useContestState().now();
  useEachSecondOf(leftMs);
  return (
    <b role="timer" class={leftMs < URGENT_MS ? "urgent" : undefined}>
      {formatTimeLeft(leftMs)}
    </b>
  );
}

/** The time left to hand in, or else how far the contest has come. */
export function Countdown() {
  const { contest, me } = useContestState();
  const { phase, deadline, isSeasonOver } = contest;
  const isRunning = phase === "open" && deadline !== null;
  const progress = phase === "finals" && me?.status?.place ? GROUP_OVER : PHASES[phase];
  const [above, word, below] = isSeasonOver ? SEASON_OVER : progress;
  return (
    <p class="time-left">
      <span class="caps">{isRunning ? "Time left to hand in" : above}</span>
      {isRunning ? <TimeLeft deadline={deadline} /> : <b>{word}</b>}
      <span class="quiet">{isRunning ? `Until ${formatMoment(deadline)}` : below}</span>
    </p>
  );
}
