// Has the contest's server build a C++ draft, since the compiler is far too large for a page.
import type { RequestFailure } from "@arena/server/internal/client";
import type { ContestConfig } from "../shell/contest";
import { request } from "../shell/request";
import { fromBase64, gunzip } from "../shell/unpack";

/** A mistake in the draft, which keeps it from running at all. */
export class DraftError extends Error {
  /** @param details - A compiler's own lines. */
  constructor(
    message: string,
    readonly line: number | undefined,
    readonly details?: string,
  ) {
    super(message);
  }
}

/** A C++ draft as WebAssembly. */
export interface BuiltDraft {
  module: Uint8Array<ArrayBuffer>;
  /** The compiler's lines. */
  warnings: string;
}

/** The draft's line that a compiler's messages start from: its first error, or else the first that they name. */
export function lineIn(messages: string): number | undefined {
  const found = /^bot\.cpp:(\d+):\d+: (fatal )?error/m.exec(messages) ?? /\bbot\.cpp:(\d+)/.exec(messages);
  return found ? Number(found[1]) : undefined;
}

const NOT_SIGNED_IN =
  "The contest's server builds C++ for those who are signed in. Join or sign in first. Your draft stays here.";

async function askServer(contest: ContestConfig, text: string): Promise<BuiltDraft> {
  if (!contest.account) throw new Error(NOT_SIGNED_IN);
  const built = await request(contest, "POST /api/builds", { text }).catch((failure: RequestFailure) => {
    throw new Error(`Your bot was not built. ${failure.message}`);
  });
  if (built.module === null) {
    const [first, ...rest] = built.messages.split("\n");
    throw new DraftError(first.replace(/^It\b/, "Your bot"), lineIn(built.messages), rest.join("\n"));
  }
  return { module: await gunzip(fromBase64(built.module)), warnings: built.messages };
}

let latest: { text: string; built: Promise<BuiltDraft> } | undefined;

/**
 * Running the same text again needs no new build.
 *
 * @throws {@link DraftError} if it does not compile, and otherwise a sentence for the user.
 */
export function buildDraft(contest: ContestConfig, text: string): Promise<BuiltDraft> {
  if (latest?.text === text) return latest.built;
  const built = askServer(contest, text);
  latest = { text, built };
  built.catch(() => {
    if (latest?.built === built) latest = undefined;
  });
  return built;
}
