import { useState } from "preact/hooks";
import { currentDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import type { Contest } from "../shell/contest";
import { refreshAccount } from "../shell/contest-status";
import type { Outcome, Report } from "./outcome";

const POLL_MS = 500;
const REQUEST_MS = 30_000;

interface Version {
  id: string | number;
  status: "checking" | "accepted" | "rejected";
  problem?: string | null;
  warnings?: string | null;
  /** False if another of the entrant's versions plays. */
  isActive?: boolean;
}

class SignedOut extends Error {}

async function request(address: string, options?: RequestInit): Promise<Version> {
  const response = await fetch(address, {
    ...options,
    cache: "no-store",
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => {
    throw new Error("the contest's server cannot be reached.");
  });
  if (response.status === 401) throw new SignedOut();
  const body = await response.json().catch(() => undefined);
  if (response.ok && ["checking", "accepted", "rejected"].includes(body?.status)) return body;
  throw new Error(
    body?.error?.message ?? `the server's answer (status ${response.status}) was not understood.`,
  );
}

function verdict(
  { status, problem, warnings, isActive }: Version,
  file: string,
  home: string,
): Omit<Outcome, "draft"> {
  if (status === "accepted" && isActive === false) {
    const words = (
      <>
        <b>Accepted, but another of your versions is playing.</b> To go back to this one, choose it in{" "}
        <a href={home}>the contest</a>.
      </>
    );
    return { tone: "plain", words };
  }
  if (status === "accepted") {
    const words = (
      <>
        <b>Accepted.</b> Your {file} is in the contest. <a href={home}>See how it does.</a>
        {warnings && <pre>{warnings}</pre>}
      </>
    );
    return { tone: "good", words };
  }
  const words = (
    <>
      <b>Rejected.</b> Mend {file}, and hand it in again.
      <pre>{problem}</pre>
    </>
  );
  const line = Number(/\bbot\.(?:ts|py)(?::|", line )(\d+)/.exec(problem ?? "")?.[1]) || undefined;
  return { tone: "bad", words, line };
}

function failure(error: Error, wasSent: boolean, home: string): Omit<Outcome, "draft"> {
  const words = (
    <>
      <b>{wasSent ? "Handed in, but there is no verdict:" : "Not handed in:"}</b>{" "}
      {error instanceof SignedOut ? (
        <>
          first{" "}
          <a href={home} target="_blank" rel="noopener">
            join the contest or sign in
          </a>
          . Your draft stays here.
        </>
      ) : (
        error.message
      )}
    </>
  );
  return { tone: "bad", words };
}

/**
 * Sends the current draft to the contest, and follows it until there is a verdict.
 *
 * @param author - The account whose draft is on show.
 */
export function useHandIn(author: string | null | undefined, report: Report) {
  const [isBusy, setBusy] = useState(false);

  async function handIn(contest: Contest): Promise<void> {
    const { game, handIn: address, home } = contest;
    setBusy(true);
    report({ draft: currentDraft(game), tone: "plain", words: "Handing in…" });
    // Somebody else may have signed in, in another tab.
    const account = await refreshAccount(contest);
    const draft = currentDraft(game);
    const { file } = LANGUAGES[draft.language];
    const body = new FormData();
    body.append("file", new Blob([draft.text]), file);
    let version: Version | undefined;
    try {
      if (author && account !== author)
        throw new Error(`${author} is no longer signed in. Their draft is kept for them.`);
      version = await request(address, { method: "POST", body });
      const { id } = version;
      report({ draft, tone: "plain", words: "Handed in. The contest is checking your bot…" });
      while (version.status === "checking") {
        await new Promise((done) => setTimeout(done, POLL_MS));
        version = await request(`${address}/${encodeURIComponent(id)}`);
      }
      report({ draft, ...verdict(version, file, home) });
    } catch (error) {
      report({ draft, ...failure(error as Error, version !== undefined, home) });
    }
    setBusy(false);
  }

  return { isBusy, handIn };
}
