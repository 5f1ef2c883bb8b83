import { InputError } from "@arena/game";
import type { Shape } from "@arena/game/internal";
import { quote } from "@arena/support/text";
import { interrupted } from "../interrupt";
import { refusalShape } from "./answers";

/** How long an answer may take. */
const PATIENCE_MS = 20_000;
/** An upload has to travel first, and a password may wait behind a whole room's. */
const PATIENCES_PER_POST = 6;
const MAX_ANSWER_BYTES = 4 * 2 ** 20;

/** A contest's address as people pass it on: with no scheme, or with the page that they had open. */
export function parseAddress(text: string): string {
  const whole = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  if (URL.canParse(whole) && /^https?:/i.test(whole)) return new URL(whole).origin;
  throw new InputError(`expected the contest's address, such as http://10.0.0.5:8080, got ${quote(text)}.`);
}

/** A body's JSON, or undefined if it is something else, or far too long to be a contest's. */
async function readJson({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks)).json().catch(() => undefined);
}

/** Calls a contest's API. A refusal becomes an `InputError` with the server's own words and code. */
export class ContestClient {
  token: string | undefined;

  constructor(
    readonly address: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  get<Answer>(path: string, shape: Shape): Promise<Answer> {
    return this.#call(path, shape, {});
  }

  post<Answer>(path: string, shape: Shape, body: object): Promise<Answer> {
    if (body instanceof FormData) return this.#call(path, shape, { method: "POST", body });
    const headers = { "Content-Type": "application/json" };
    return this.#call(path, shape, { method: "POST", body: JSON.stringify(body), headers });
  }

  async delete(path: string): Promise<void> {
    await this.#call(path, () => undefined, { method: "DELETE" });
  }

  async #call<Answer>(path: string, shape: Shape, request: RequestInit): Promise<Answer> {
    const { response, answer } = await this.#send(path, request);
    if (response.ok && !shape(answer)) return answer as Answer;
    if (!response.ok && !refusalShape(answer)) {
      const { error } = answer as { error: { message: string; code: string } };
      throw new InputError(error.message, error.code);
    }
    const elsewhere = response.headers.get("Location");
    if (elsewhere) throw new InputError(`${this.address} has moved to ${elsewhere}. Use that address.`);
    const wrong = answer === undefined ? " is not JSON" : shape(answer);
    const detail = response.ok ? `its answer${wrong}` : `HTTP ${response.status}`;
    throw new InputError(`no contest answers at ${this.address} (${detail}).`, "unreachable");
  }

  async #send(path: string, request: RequestInit): Promise<{ response: Response; answer: unknown }> {
    const limitMs = this.patienceMs * (request.body ? PATIENCES_PER_POST : 1);
    // Not `AbortSignal.timeout`: inside `any`, Node 20 collects that as garbage, and it never fires.
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new Error(`it gave no answer within ${limitMs / 1000} s`)),
      limitMs,
    );
    try {
      const response = await fetch(`${this.address}/api/${path}`, {
        ...request,
        headers: { ...request.headers, ...(this.token && { Authorization: `Bearer ${this.token}` }) },
        // A password goes to the address that was typed, and nowhere else.
        redirect: "manual",
        signal: AbortSignal.any([interrupted, late.signal]),
      });
      return { response, answer: await readJson(response) };
    } catch (error) {
      const { cause, message } = Object(error);
      throw new InputError(
        `cannot reach ${this.address}: ${cause?.message || cause?.code || message}.`,
        "unreachable",
      );
    } finally {
      clearTimeout(timer);
    }
  }
}
