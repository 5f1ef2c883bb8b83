import { countOf } from "@arena/support/text";
import type { ContestConfig } from "../shell/contest";
import type { ContestStatus } from "../shell/contest-status";

const URGENT_MS = 5 * 60_000;
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** In the largest unit of which there are at least two. */
function formatTimeLeft(ms: number): string {
  const unit = UNITS.find(([, unitMs]) => ms >= 2 * unitMs);
  return unit ? countOf(Math.floor(ms / unit[1]), unit[0]) : countOf(Math.ceil(ms / 1000), "second");
}

/** Who is signed in, their status, the time left to hand in, and the organiser's notice. */
export function ContestStrip({
  account,
  entrant,
  leftMs,
  notice,
  contest,
}: ContestStatus & { contest: ContestConfig }) {
  return (
    <div class="contest-strip">
      {account && (
        <p class="account quiet">
          Signed in as{" "}
          <b>
            {contest.account?.page ? (
              <a href={contest.account.page} title="Your account, and signing out">
                {account}
              </a>
            ) : (
              account
            )}
          </b>
        </p>
      )}
      {entrant && <p class="entrant">{entrant.text}</p>}
      {account === null && (
        <p class="account quiet">
          Not signed in. <a href={contest.home}>Join or sign in</a>
        </p>
      )}
      {leftMs !== undefined && (
        <b role="timer" class={leftMs < URGENT_MS ? "fault" : undefined}>
          {leftMs > 0 ? `${formatTimeLeft(leftMs)} left` : "Closed"}
        </b>
      )}
      {notice && (
        <p class="from-organiser" role="status">
          <b>From the organiser:</b> <bdi>{notice}</bdi>
        </p>
      )}
    </div>
  );
}
