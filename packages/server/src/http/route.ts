// A route as data, and the fields that routes share. Every answer is parsed through its shape, so a field that is not
// listed there never leaves.
import { z } from "zod";

/**
 * Who may ask. A spectator is signed in or has the projector's key, or is anyone if the contest is public. Each viewer
 * is still shown only what is theirs to see.
 */
export type Audience = "anyone" | "spectator" | "signed-in" | "entrant" | "organiser";

interface Terms {
  who: Audience;
  summary: string;
  /** What the organisers' log calls a change by this route. The default is the summary's first sentence. */
  logAs?: string;
  query?: z.ZodObject;
  /** JSON of this shape, or a multipart form with a `file`. */
  body?: z.ZodObject | "file";
  /** The most that a JSON body may have, if it needs more than most. */
  maxBytes?: number;
  /** JSON of this shape, or something else of this media type. */
  gives: z.ZodObject | string;
  /** The status of success, if it is not 200. */
  status?: 201 | 202;
}

export interface Route extends Terms {
  method: string;
  path: string;
}

/** @param call - Such as "GET /api/matches/:id". The client names the route in the same words. */
export function route<
  Call extends `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`,
  const Given extends Terms,
>(
  call: Call,
  terms: Given & Record<Exclude<keyof Given, keyof Terms>, never>,
): Given & { call: Call; method: string; path: string } {
  const [method, path] = call.split(" ");
  return { ...terms, call, method, path };
}

// In answers.
export const id = z.int().positive();
export const count = z.int().nonnegative();
/** A handler gives it as it is stored, in milliseconds since 1970. */
export const time = z
  .number()
  .transform((ms) => new Date(ms).toISOString())
  .pipe(z.iso.datetime());
/** A handler gives it as it is stored, as 0 or 1. */
export const storedFlag = z.literal([0, 1]).transform(Boolean).pipe(z.boolean());
export const nothing = z.object({});
export const next = z.int().nullable().describe("Pass it as `before` for older ones. Null on the last page");

// In requests, whose senders are told what was expected.
export const text = z.string("expected text");
export const flag = z.boolean("expected true or false");
export const queryId = z.coerce.number("expected a whole number").int().positive();
export const paging = {
  before: queryId.optional().describe("The `next` of the page before"),
  limit: queryId.max(200).default(50),
};

/** A page of a list that goes from the newest to the oldest. */
export interface Paging {
  before?: number;
  limit: number;
}
