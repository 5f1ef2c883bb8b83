// What changes while a contest runs. The page asks now and then, since an event stream would also carry the ladder's news.
import { useChanges, useEachSecondOf } from "@arena/ui";
import { noteSignedIn } from "@arena/ui/account";
import type { ContestConfig } from "./contest";
import { request } from "./request";

const POLL_MS = 20_000;

/** What the contest's server last said. */
export interface ContestStatus {
  /** Who is signed in. It is null for nobody, and missing if the server has not said. */
  account?: string | null;
  /** Whether others may share their drafts. */
  isTeam?: boolean;
  /** Where that account stands in the contest, in the server's words. */
  entrant?: { text: string; mayHandIn: boolean; isFileLost?: boolean };
  /** The time left to hand in, if there is a deadline. It is 0 once the contest is closed. */
  leftMs?: number;
  /** From the organiser. */
  notice?: string;
}

const status: Omit<ContestStatus, "leftMs"> = {};
/** When handing in ends, by this computer's clock. */
let closesAtMs: number | undefined;
const changes = new EventTarget();

/** Asks who is signed in, and where they stand now. Without an answer, nothing changes. */
export async function refreshEntrant(contest: ContestConfig): Promise<ContestStatus["entrant"]> {
  const me = (await request(contest, "GET /api/me", {}).catch(() => undefined))?.me;
  if (me === null || typeof me?.name === "string") {
    status.account = me?.name ?? null;
    status.isTeam = me?.isTeam;
    status.entrant = me?.status ?? undefined;
    noteSignedIn(me?.id);
    changes.dispatchEvent(new Event("change"));
  }
  return status.entrant;
}

async function refreshSchedule(contest: ContestConfig): Promise<void> {
  const answer = await request(contest, "GET /api/contest", {}).catch(() => undefined);
  if (typeof answer?.phase !== "string") return;
  const { phase, now, deadline, notice } = answer;
  // This computer's clock may be wrong, so only the server's own two times are compared.
  const leftMs = Date.parse(String(deadline)) - Date.parse(now);
  closesAtMs = phase !== "open" ? 0 : Number.isNaN(leftMs) ? undefined : Date.now() + leftMs;
  status.notice = typeof notice === "string" ? notice : undefined;
  changes.dispatchEvent(new Event("change"));
}

/** Keeps the status up to date while the page is in view. */
export function followContest(contest: ContestConfig): void {
  const refresh = () => Promise.all([refreshEntrant(contest), refreshSchedule(contest)]);
  const refreshInView = (): void => void (document.hidden || refresh());
  setInterval(refreshInView, POLL_MS);
  for (const event of ["focus", "visibilitychange"]) addEventListener(event, refreshInView);
  void refresh();
}

/** The status, whose time left is renewed every second. Outside a contest it is empty. */
export function useContestStatus(): ContestStatus {
  const leftMs = closesAtMs === undefined ? undefined : Math.max(0, closesAtMs - Date.now());
  useEachSecondOf(leftMs);
  useChanges(changes);
  return { ...status, leftMs };
}
