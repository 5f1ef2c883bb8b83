import { type Answer, RequestFailure } from "@arena/server/internal/client";
import { useState } from "preact/hooks";
import { currentDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import type { ContestConfig } from "../shell/contest";
import { refreshEntrant } from "../shell/contest-status";
import { request } from "../shell/request";
import type { Feedback, SetFeedback } from "./notice";

const POLL_MS = 500;
const NO_ANSWER = "no answer came from the contest's server.";

type Outcome = Omit<Feedback, "draft">;
type Version = Answer<"GET /api/versions/:id">;

/** A server that only says yes may not be a contest's at all. */
function requireVersion(answer: Version): Version {
  if (["checking", "accepted", "rejected"].includes(answer?.status)) return answer;
  throw new RequestFailure("unreachable", NO_ANSWER);
}

/** What came of one version. Which one plays is in the strip above the editor, which stays up to date. */
function verdict(
  { number, status, problem, warnings, isActive }: Version,
  { file, home, mayHandIn }: { file: string; home: string; mayHandIn: boolean },
): Outcome {
  if (status === "checking") return { tone: "plain", words: `Handed in as version ${number}. ${problem}` };
  if (status === "accepted" && isActive === false) {
    const words = (
      <>
        <b>Accepted, but another of your versions is playing.</b> This one is version {number}
        {mayHandIn && (
          <>
            , and you can go back to it in <a href={home}>the contest</a>
          </>
        )}
        .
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
  const line = Number(/\bbot\.(?:ts|py|cpp)(?::|", line )(\d+)/.exec(problem ?? "")?.[1]) || undefined;
  return { tone: "bad", words, line };
}

function failure({ code, message, response }: RequestFailure, hasArrived: boolean, home: string): Outcome {
  const isSignedOut = response?.status === 401;
  // The server may have done what was asked.
  const isUnanswered = !isSignedOut && ["unreachable", "server-fault"].includes(code);
  const cause = code === "unreachable" ? NO_ANSWER : message;
  const isInDoubt = !hasArrived && isUnanswered;
  const known = hasArrived ? "Handed in, but its verdict is not known:" : "Not handed in:";
  const words = (
    <>
      <b>{isInDoubt ? "It may or may not have arrived:" : known}</b>{" "}
      {isSignedOut ? (
        <>
          first <a href={home}>join the contest or sign in</a>. Your draft stays here.
        </>
      ) : (
        cause
      )}
      {isUnanswered && (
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
    const { game, home } = contest;
    setBusy(true);
    const draft = currentDraft(game);
    report({ draft, tone: "plain", words: "Handing in…" });
    const { file } = LANGUAGES[draft.language];
    let version: Version | undefined;
    try {
      const upload = { file: new File([draft.text], file) };
      version = requireVersion(await request(contest, "POST /api/versions", upload));
      const { id } = version;
      report({ draft, tone: "plain", words: "Handed in. The contest is checking your bot…" });
      // A check that has a problem waits for the organiser, which may take hours.
      while (version.status === "checking" && !version.problem) {
        await new Promise((done) => setTimeout(done, POLL_MS));
        version = requireVersion(await request(contest, "GET /api/versions/:id", { id }));
      }
      const mayHandIn = (await refreshEntrant(contest))?.mayHandIn ?? true;
      report({ draft, ...verdict(version, { file, home, mayHandIn }) });
    } catch (error) {
      report({ draft, ...failure(error as RequestFailure, version !== undefined, home) });
      void refreshEntrant(contest);
    }
    setBusy(false);
  }

  return { isBusy, handIn };
}
