import { ownerHeader, startOver } from "@arena/ui/account";
import { useState } from "preact/hooks";
import { currentDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import type { ContestConfig } from "../shell/contest";
import { refreshEntrant } from "../shell/contest-status";
import type { Feedback, SetFeedback } from "./notice";

const POLL_MS = 500;
const REQUEST_MS = 30_000;

interface Version {
  id: string | number;
  number: number;
  status: "checking" | "accepted" | "rejected";
  problem?: string | null;
  warnings?: string | null;
  /** False if another of the entrant's versions plays. */
  isActive?: boolean;
}

class SignedOut extends Error {}
/** The server may have done what was asked. */
class NoAnswer extends Error {}

async function request(address: string, options?: RequestInit): Promise<Version> {
  const response = await fetch(address, {
    ...options,
    headers: ownerHeader(),
    cache: "no-store",
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (body?.error?.code === "other-account") startOver();
  if (response?.status === 401) throw new SignedOut();
  if (response?.ok && ["checking", "accepted", "rejected"].includes(body?.status)) return body;
  if (body?.error?.message && body.error.code !== "server-fault") throw new Error(body.error.message);
  throw new NoAnswer(body?.error?.message ?? "no answer came from the contest's server.");
}

/** What came of one version. Which one plays is in the strip above the editor, which stays up to date. */
function verdict(
  { number, status, problem, warnings, isActive }: Version,
  { file, home, mayHandIn }: { file: string; home: string; mayHandIn: boolean },
): Omit<Feedback, "draft"> {
  if (status === "checking") return { tone: "plain", words: `Handed in as version ${number}. ${problem}` };
  if (status === "accepted" && isActive === false) {
    const words = (
      <>
        <b>Accepted, but another of your versions is playing.</b> This one is version {number}
        {mayHandIn ? (
          <>
            , and you can go back to it in <a href={home}>the contest</a>.
          </>
        ) : (
          "."
        )}
      </>
    );
    return { tone: "plain", words };
  }
  if (status === "accepted") {
    const words = (
      <>
        <b>Accepted.</b> Your {file} is version {number}. <a href={home}>See how it does.</a>
        {warnings && <pre>{warnings}</pre>}
      </>
    );
    return { tone: "good", words };
  }
  const words = (
    <>
      <b>Rejected.</b> {mayHandIn && `Mend ${file}, and hand it in again.`}
      <pre>{problem}</pre>
    </>
  );
  const line = Number(/\bbot\.(?:ts|py)(?::|", line )(\d+)/.exec(problem ?? "")?.[1]) || undefined;
  return { tone: "bad", words, line };
}

function failure(error: Error, hasArrived: boolean, home: string): Omit<Feedback, "draft"> {
  const isInDoubt = !hasArrived && error instanceof NoAnswer;
  const known = hasArrived ? "Handed in, but its verdict is not known:" : "Not handed in:";
  const words = (
    <>
      <b>{isInDoubt ? "It may or may not have arrived:" : known}</b>{" "}
      {error instanceof SignedOut ? (
        <>
          first <a href={home}>join the contest or sign in</a>. Your draft stays here.
        </>
      ) : (
        error.message
      )}
      {error instanceof NoAnswer && (
        <>
          {" "}
          Look at <a href={home}>your versions</a>, or hand it in again: the same text counts only once.
        </>
      )}
    </>
  );
  return { tone: "bad", words };
}

/** Sends the current draft to the contest, and follows it until there is a verdict. */
export function useHandIn(report: SetFeedback) {
  const [isBusy, setBusy] = useState(false);

  async function handIn(contest: ContestConfig): Promise<void> {
    const { game, handIn: address, home } = contest;
    setBusy(true);
    const draft = currentDraft(game);
    report({ draft, tone: "plain", words: "Handing in…" });
    const { file } = LANGUAGES[draft.language];
    const body = new FormData();
    body.append("file", new Blob([draft.text]), file);
    let version: Version | undefined;
    try {
      version = await request(address, { method: "POST", body });
      const { id } = version;
      report({ draft, tone: "plain", words: "Handed in. The contest is checking your bot…" });
      // A check that has a problem waits for the organiser, which may take hours.
      while (version.status === "checking" && !version.problem) {
        await new Promise((done) => setTimeout(done, POLL_MS));
        version = await request(`${address}/${encodeURIComponent(id)}`);
      }
      const mayHandIn = (await refreshEntrant(contest))?.mayHandIn ?? true;
      report({ draft, ...verdict(version, { file, home, mayHandIn }) });
    } catch (error) {
      report({ draft, ...failure(error as Error, version !== undefined, home) });
      void refreshEntrant(contest);
    }
    setBusy(false);
  }

  return { isBusy, handIn };
}
