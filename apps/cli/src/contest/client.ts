import { InputError } from "@arena/game";
import { fields, holds, nullable, oneOf, optional, type ShapeCheck, text, whole } from "@arena/game/internal";
import {
  type Answer,
  type Call,
  callApi,
  type Input,
  type RequestFailure,
  type Send,
} from "@arena/server/internal/client";
import { quote } from "@arena/support/text";
import { interrupted } from "../interrupt";

/** How long an answer may take. */
const PATIENCE_MS = 20_000;
/** An upload has to travel first, and a password may wait behind a whole room's. */
const PATIENCES_PER_POST = 6;
const MAX_ANSWER_BYTES = 4 * 2 ** 20;

// The parts of a contest's answers that the command uses. Some other server may be at the address that was typed.
const flag = oneOf(true, false);

const versionFields = {
  id: whole,
  number: whole,
  status: oneOf("checking", "accepted", "rejected"),
  problem: nullable(text),
  warnings: nullable(text),
  isActive: flag,
};

export const contestShape = fields({ title: text, game: text, limits: fields({ uploadBytes: whole }) });
export const askerShape = fields({
  me: nullable(fields({ name: text, status: optional(nullable(fields({ text }))) })),
});
/** It is kept, and sent again in a header. */
export const tokenShape = fields({
  token: holds("a token", (value) => typeof value === "string" && /^[!-~]+$/.test(value)),
});
export const versionShape = fields(versionFields);
export const receiptShape = fields({ ...versionFields, isRepeat: flag });

/** A contest's address as people pass it on: with no scheme, or with the page that they had open. */
export function parseAddress(text: string): string {
  const whole = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  if (URL.canParse(whole) && /^https?:/i.test(whole)) return new URL(whole).origin;
  throw new InputError(`expected the contest's address, such as http://10.0.0.5:8080, got ${quote(text)}.`);
}

/** The same answer, read to its end. One that is far too long to be a contest's is left without a body. */
async function readWhole(response: Response): Promise<Response> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) return new Response(null, response);
    chunks.push(chunk);
  }
  return new Response(bytes > 0 ? Buffer.concat(chunks) : null, response);
}

/** Calls a contest's API. A refusal becomes an `InputError` with the server's own words and code. */
export class ContestClient {
  token: string | undefined;

  constructor(
    readonly address: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** @param shape - What the caller needs of the answer. */
  async ask<C extends Call>(call: C, input: Input<C>, shape?: ShapeCheck): Promise<Answer<C>> {
    const answer = await callApi(call, input, this.#send).catch((failure) => {
      throw this.#explain(failure);
    });
    const wrong = shape?.(answer);
    if (wrong) throw this.#noContest(`its answer${wrong}`);
    return answer;
  }

  readonly #send: Send = async (path, content) => {
    const limitMs = this.patienceMs * (content.body ? PATIENCES_PER_POST : 1);
    // Not `AbortSignal.timeout`: inside `any`, Node 20 collects that as garbage, and it never fires.
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new Error(`it gave no answer within ${limitMs / 1000} s`)),
      limitMs,
    );
    return fetch(this.address + path, {
      ...content,
      headers: this.token ? { Authorization: `Bearer ${this.token}` } : {},
      // A password goes to the address that was typed, and nowhere else.
      redirect: "manual",
      signal: AbortSignal.any([interrupted, late.signal]),
    })
      .then(readWhole)
      .finally(() => clearTimeout(timer));
  };

  #explain({ code, message, response, cause }: RequestFailure): InputError {
    if (code !== "unreachable" && code !== "refused") return new InputError(message, code);
    if (!response) {
      const { cause: inner, message: outer } = Object(cause);
      const why = inner?.message || inner?.code || outer;
      return new InputError(`cannot reach ${this.address}: ${why}.`, "unreachable");
    }
    const elsewhere = response.headers.get("Location");
    if (elsewhere) return new InputError(`${this.address} has moved to ${elsewhere}. Use that address.`);
    return this.#noContest(response.ok ? "its answer is not JSON" : `HTTP ${response.status}`);
  }

  #noContest(detail: string): InputError {
    return new InputError(`no contest answers at ${this.address} (${detail}).`, "unreachable");
  }
}
