import { ownerHeader, startOver } from "@arena/ui/account";

const REQUEST_MS = 15_000;
/** A request this small may outlast its page. The limit is 64 KiB for all of them together. */
const KEEP_ALIVE_BYTES = 30_000;

/** Why the server did not do something. Its message is a whole sentence. */
export class Failure extends Error {
  constructor(
    /** The server's code for a refusal, or "unreachable". */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Asks the contest's server as the page's owner. @throws {@link Failure} */
export async function request<Answer>(method: string, address: string, fields?: object): Promise<Answer> {
  const body = fields && new Blob([JSON.stringify(fields)], { type: "application/json" });
  const response = await fetch(address, {
    method,
    body,
    headers: ownerHeader(),
    keepalive: body && body.size < KEEP_ALIVE_BYTES,
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch(() => undefined);
  if (response?.status === 401) startOver();
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  if (answer?.error) throw new Failure(answer.error.code, answer.error.message);
  throw new Failure("unreachable", "The contest's server cannot be reached.");
}
