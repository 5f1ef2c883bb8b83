// A route as data, and the fields that routes share. Every answer is parsed through its shape, so a field that is not
// listed there never leaves.
import { z } from "zod";

/**
 * Who may ask. A spectator is signed in or has the projector's key, or is anyone if the contest is public. Each viewer
 * is still shown only what is theirs to see.
 */
export type Audience = "anyone" | "spectator" | "signed-in" | "entrant" | "organiser";

export interface Route {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With parameters as `:name`. */
  path: string;
  who: Audience;
  summary: string;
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

// In answers.
export const id = z.int().positive();
export const count = z.int().nonnegative();
export const time = z.iso.datetime();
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
