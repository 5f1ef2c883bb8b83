import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";
import { interrupted } from "../interrupt";

/** How long an answer may take, an upload's too. */
const PATIENCE_MS = 120_000;

/** A contest's address as people pass it on: with no scheme, or with the page that they had open. */
export function parseAddress(text: string): string {
  const whole = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  if (URL.canParse(whole) && /^https?:/i.test(whole)) return new URL(whole).origin;
  throw new InputError(`expected the contest's address, such as http://10.0.0.5:8080, got ${quote(text)}.`);
}

/** Calls a contest's API. A refusal becomes an `InputError` with the server's own words and code. */
export class ContestClient {
  token: string | undefined;

  constructor(readonly address: string) {}

  get<Answer>(path: string): Promise<Answer> {
    return this.#call(path, {});
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    if (body instanceof FormData) return this.#call(path, { method: "POST", body });
    const headers = { "Content-Type": "application/json" };
    return this.#call(path, { method: "POST", body: JSON.stringify(body), headers });
  }

  async #call<Answer>(path: string, request: RequestInit): Promise<Answer> {
    const response = await fetch(`${this.address}/api/${path}`, {
      ...request,
      headers: { ...request.headers, ...(this.token && { Authorization: `Bearer ${this.token}` }) },
      // A password goes to the address that was typed, and nowhere else.
      redirect: "manual",
      signal: AbortSignal.any([interrupted, AbortSignal.timeout(PATIENCE_MS)]),
    }).catch((error) => {
      const cause = error.cause?.message || error.cause?.code || error.message;
      throw new InputError(`cannot reach ${this.address}: ${cause}.`, "unreachable");
    });
    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    if (answer?.error?.message) throw new InputError(String(answer.error.message), answer.error.code);
    const elsewhere = response.headers.get("Location");
    if (elsewhere) throw new InputError(`${this.address} has moved to ${elsewhere}. Use that address.`);
    const problem = `no contest answers at ${this.address} (HTTP ${response.status}).`;
    throw new InputError(problem, "unreachable");
  }
}
