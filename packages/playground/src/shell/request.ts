import {
  type Answer,
  type Call,
  callApi,
  type Input,
  type RequestFailure,
  type Send,
} from "@arena/server/internal/client";
import { ownerHeader, startOver } from "@arena/ui/account";
import type { ContestConfig } from "./contest";

/** A request this small may outlast its page. The limit is 64 KiB for all of them together. */
const KEEP_ALIVE_BYTES = 30_000;

/** Somebody's own server names its addresses for bots and for drafts, and has the others beside the first. */
function locate({ handIn, drafts }: ContestConfig, path: string): { address: string; waitMs: number } {
  const [, name, rest] = /^\/api\/(\w+)(.*)/.exec(path) as RegExpExecArray;
  if (name === "versions") return { address: handIn + rest, waitMs: 30_000 };
  if (name === "drafts") return { address: drafts + rest, waitMs: 15_000 };
  // A build may wait behind those of a whole class.
  const waitMs = name === "builds" ? 300_000 : 5000;
  return { address: new URL(name + rest, new URL(handIn, location.href)).href, waitMs };
}

/** Asks the contest's server as the page's owner. @throws {@link RequestFailure} */
export function request<C extends Call>(
  contest: ContestConfig,
  call: C,
  input: Input<C>,
): Promise<Answer<C>> {
  // A history takes a text whatever team its author is in now, since that replaces nothing.
  const entry = call !== "POST /api/drafts/:language/history" && contest.account?.entry;
  const send: Send = (path, { method, body }) => {
    const { address, waitMs } = locate(contest, path);
    return fetch(address, {
      method,
      body,
      headers: { ...ownerHeader(), ...(entry && { "Arena-Entry": entry }) },
      cache: "no-store",
      keepalive: body instanceof Blob && body.size < KEEP_ALIVE_BYTES,
      signal: AbortSignal.timeout(waitMs),
    });
  };
  return callApi(call, input, send).catch((failure: RequestFailure) => {
    // Only a page that has an account asks for drafts, so its sign-in has ended.
    const isSignedOut = failure.response?.status === 401 && call.includes("/drafts/");
    if (isSignedOut || failure.code === "other-account") startOver();
    throw failure;
  });
}
