// Only the API's types are imported, so the compiler checks every call while the pages carry no schema.

import { ownerHeader } from "@arena/ui/account";
import type { z } from "zod";
import type { RouteName, Routes } from "../../api/routes";

type ByCall = { [Name in RouteName as `${Routes[Name]["method"]} ${Routes[Name]["path"]}`]: Routes[Name] };

/** A route, as "GET /api/ladder". */
export type Call = keyof ByCall;

type ParameterOf<C> = C extends `${string}/:${infer Name}`
  ? Name extends `${infer First}/${string}`
    ? First
    : Name
  : never;

type FieldsOf<Route> = Route extends { body: "file" }
  ? { file: File }
  : Route extends { body: z.ZodObject }
    ? z.input<Route["body"]>
    : Route extends { query: z.ZodObject }
      ? Partial<z.output<Route["query"]>>
      : unknown;

/** The parameters of a call's path, together with its query or its body. */
export type Input<C extends Call> = Record<ParameterOf<C>, string | number> & FieldsOf<ByCall[C]>;

export type Answer<C extends Call> = ByCall[C]["gives"] extends z.ZodObject
  ? z.output<ByCall[C]["gives"]>
  : unknown;

/** Why a request failed. Its message is a whole sentence for the person who made it. */
export class Failure extends Error {
  constructor(
    /** The server's code for a refusal, or "unreachable". */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

function splitInput(
  call: Call,
  input: object,
): { method: string; path: string; fields: Record<string, unknown> } {
  const [method, pattern] = call.split(" ");
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, name) => {
    const value = fields.get(name);
    fields.delete(name);
    return encodeURIComponent(value);
  });
  return { method, path, fields: Object.fromEntries(fields) };
}

/** The address of a call, for a request or for a link to a download. */
export function addressOf<C extends Call>(call: C, input: Input<C>): string {
  const { method, path, fields } = splitInput(call, input);
  const query = method === "GET" ? String(new URLSearchParams(fields as Record<string, string>)) : "";
  return query ? `${path}?${query}` : path;
}

/** An address whose answer is what a visitor may see. On the projector, its link's key stands in for signing in. */
export function forVisitor(address: string): string {
  const url = new URL(address, location.href);
  const key = new URLSearchParams(location.hash.split("?")[1]).get("key");
  url.searchParams.set("as", "visitor");
  if (key) url.searchParams.set("key", key);
  return url.href;
}

function contentOf(method: string, fields: Record<string, unknown>): RequestInit {
  const headers = ownerHeader();
  if (method === "GET") return { headers };
  if (!(fields.file instanceof File))
    return { body: JSON.stringify(fields), headers: { ...headers, "Content-Type": "application/json" } };
  const body = new FormData();
  body.append("file", fields.file);
  return { body, headers };
}

/**
 * Asks the contest's server.
 *
 * @param asVisitor - Asks for what a visitor may see, whoever is signed in.
 * @throws {@link Failure}
 */
export async function request<C extends Call>(
  call: C,
  input: Input<C>,
  asVisitor = false,
): Promise<Answer<C>> {
  const { method, fields } = splitInput(call, input);
  const address = addressOf(call, input);
  const response = await fetch(asVisitor ? forVisitor(address) : address, {
    method,
    ...contentOf(method, fields),
  }).catch(() => null);
  // What is not JSON was cut short, or comes from a proxy.
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  if (body?.error?.code) throw new Failure(body.error.code, body.error.message);
  if (response?.status === 413) throw new Failure("too-large", "That is too large for the contest's server.");
  // A request may have been carried out, and only its answer lost.
  const doubt = method === "GET" ? "" : ", so it is not known whether this arrived";
  throw new Failure(
    "unreachable",
    `The contest's server cannot be reached${doubt}. Check your connection, and try again.`,
  );
}
