// The one client of a contest's API, for its own pages, the playground and the command. It imports only types, so the
// compiler checks every call while a caller carries neither the server nor a schema.

import type { z } from "zod";
import type { RouteName, Routes } from "./api/routes";

type ByCall = { [Name in RouteName as Routes[Name]["call"]]: Routes[Name] };

/** A route, as "GET /api/ladder". */
export type Call = keyof ByCall;

type ParametersOf<Path> = Path extends `${string}/:${infer Rest}`
  ? (Rest extends `${infer Name}/${string}` ? Name : Rest) | ParametersOf<Rest>
  : never;

type FieldsOf<Route> = Route extends { body: "file" }
  ? { file: File }
  : Route extends { body: z.ZodObject }
    ? z.input<Route["body"]>
    : Route extends { query: z.ZodObject }
      ? Partial<z.output<Route["query"]>>
      : unknown;

/** The parameters of a call's path, together with its query or its body. */
export type Input<C extends Call> = Record<ParametersOf<C>, string | number> & FieldsOf<ByCall[C]>;

export type Answer<C extends Call> = ByCall[C]["gives"] extends z.ZodObject
  ? z.output<ByCall[C]["gives"]>
  : unknown;

/** Like `fetch`. It adds what only its caller knows: where the server is, who asks, and how long to wait. */
export type Send = (
  address: string,
  content: { method: string; body?: Blob | FormData },
) => Promise<Response>;

/** Why a request failed. Its message is a whole sentence for the person who made it. */
export class RequestFailure extends Error {
  constructor(
    /** The server's code for a refusal, or "unreachable". */
    readonly code: string,
    message: string,
    /** What came back, if anything did. Otherwise `cause` says why not. */
    readonly response?: Response,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

const UNREACHABLE = "The contest's server cannot be reached.";

/** Puts each part of the input where its route wants it: in the path, the query or the body. */
function prepare(call: Call, input: object): Parameters<Send> {
  const [method, pattern] = call.split(" ");
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, name) => {
    const value = fields.get(name);
    fields.delete(name);
    return encodeURIComponent(value);
  });
  if (fields.size === 0) return [path, { method }];
  if (method === "GET") return [`${path}?${new URLSearchParams([...fields])}`, { method }];
  if (!fields.has("file")) {
    const json = JSON.stringify(Object.fromEntries(fields));
    return [path, { method, body: new Blob([json], { type: "application/json" }) }];
  }
  const body = new FormData();
  body.append("file", fields.get("file"));
  return [path, { method, body }];
}

/** The address of a call, such as for a link to a download. */
export function addressOf<C extends Call>(call: C, input: Input<C>): string {
  return prepare(call, input)[0];
}

/** Asks a contest's server. @throws {@link RequestFailure} */
export async function callApi<C extends Call>(call: C, input: Input<C>, send: Send): Promise<Answer<C>> {
  const response = await send(...prepare(call, input)).catch((cause) => {
    throw new RequestFailure("unreachable", UNREACHABLE, undefined, cause);
  });
  // What is not JSON was cut short, or comes from a proxy.
  const body = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  // Somebody's own server behind the playground need give no code.
  const { code = "refused", message } = body?.error ?? {};
  if (typeof message === "string") throw new RequestFailure(String(code), message, response);
  if (response.status === 413)
    throw new RequestFailure("too-large", "That is too large for the contest's server.", response);
  throw new RequestFailure("unreachable", UNREACHABLE, response);
}
