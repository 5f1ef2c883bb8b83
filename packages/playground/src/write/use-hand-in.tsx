import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { currentDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import type { Contest } from "../shell/contest";
import { Notice } from "./notice";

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

/** Sends the current draft to the contest, and follows it until there is a verdict. */
export function useHandIn(goToLine: (line: number) => void) {
  const [notice, setNotice] = useState<ComponentChild>();
  const [isBusy, setBusy] = useState(false);
  const onClose = (): void => setNotice(undefined);

  function verdict(
    { status, problem, warnings, isActive }: Version,
    file: string,
    home: string,
  ): ComponentChild {
    if (status === "accepted" && isActive === false) {
      return (
        <Notice tone="plain" onClose={onClose}>
          <b>Accepted, but another of your versions is playing.</b> To go back to this one, choose it in{" "}
          <a href={home}>the contest</a>.
        </Notice>
      );
    }
    if (status === "accepted") {
      return (
        <Notice tone="good" onClose={onClose}>
          <b>Accepted.</b> Your {file} is in the contest. <a href={home}>See how it does.</a>
          {warnings && <pre>{warnings}</pre>}
        </Notice>
      );
    }
    const line = Number(/\bbot\.(?:ts|py)(?::|", line )(\d+)/.exec(problem ?? "")?.[1]);
    const action = line ? { title: `Go to line ${line}`, run: () => goToLine(line) } : undefined;
    return (
      <Notice tone="bad" action={action} onClose={onClose}>
        <b>Rejected.</b> Mend {file}, and hand it in again.
        <pre>{problem}</pre>
      </Notice>
    );
  }

  async function handIn({ game, handIn: address, home }: Contest): Promise<void> {
    const { language, text } = currentDraft(game);
    const { file } = LANGUAGES[language];
    const body = new FormData();
    body.append("file", new Blob([text]), file);
    let version: Version | undefined;
    setBusy(true);
    setNotice(<Notice tone="plain">Handing in…</Notice>);
    try {
      version = await request(address, { method: "POST", body });
      const { id } = version;
      while (version.status === "checking") {
        setNotice(<Notice tone="plain">Handed in. The contest is checking your bot…</Notice>);
        await new Promise((done) => setTimeout(done, POLL_MS));
        version = await request(`${address}/${encodeURIComponent(id)}`);
      }
      setNotice(verdict(version, file, home));
    } catch (error) {
      setNotice(
        <Notice tone="bad" onClose={onClose}>
          <b>{version ? "Handed in, but there is no verdict:" : "Not handed in:"}</b>{" "}
          {error instanceof SignedOut ? (
            <>
              first{" "}
              <a href={home} target="_blank" rel="noopener">
                join the contest or sign in
              </a>
              . Your draft stays here.
            </>
          ) : (
            (error as Error).message
          )}
        </Notice>,
      );
    }
    setBusy(false);
  }

  return { notice, isBusy, handIn };
}
