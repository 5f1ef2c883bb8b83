// The API as data. The server, its OpenAPI document and the pages' client are all made from this table.
import { z } from "zod";
import * as shapes from "./shapes";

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

const text = z.string("expected text");
const flag = z.boolean("expected true or false");
const id = z.coerce.number("expected a whole number").int().positive();
const time = z.iso.datetime({ offset: true, error: "expected a time such as 2030-06-01T15:00:00Z" });
const nothing = z.object({});
const stay = flag
  .optional()
  .describe(
    "True keeps the cookie after the browser closes. False ends the token after 12 hours, and not 60 days",
  );
/** JSON may spell one byte with six. */
const DRAFT_JSON_BYTES = 6 * shapes.MAX_DRAFT_BYTES + 1024;

const paging = {
  before: id.optional().describe("The `next` of the page before"),
  limit: id.max(200).default(50),
};
const next = z.int().nullable().describe("Pass it as `before` for older ones. Null on the last page");

export const ACCOUNTS = {
  join: {
    method: "POST",
    path: "/api/accounts",
    who: "anyone",
    summary: "Make an account, and sign in",
    body: z.object({ name: text, password: text, joinCode: text, stay }),
    gives: shapes.tokenShape,
    status: 201,
  },
  signIn: {
    method: "POST",
    path: "/api/sessions",
    who: "anyone",
    summary: "Sign in",
    body: z.object({ name: text, password: text, stay }),
    gives: shapes.tokenShape,
  },
  signOut: {
    method: "DELETE",
    path: "/api/sessions",
    who: "signed-in",
    summary: "End this token",
    gives: nothing,
  },
  setUp: {
    method: "POST",
    path: "/api/setup",
    who: "anyone",
    summary: "Set the organiser's first password with the key of the one-time link, and sign in",
    body: z.object({ key: text, password: text, stay }),
    gives: shapes.tokenShape,
  },
  me: {
    method: "GET",
    path: "/api/me",
    who: "anyone",
    summary: "Who is asking",
    gives: z.object({ me: shapes.meShape.nullable() }),
  },
  changePassword: {
    method: "POST",
    path: "/api/me/password",
    who: "signed-in",
    summary: "Change your password, which ends all your tokens and gives a new one",
    body: z.object({ oldPassword: text, password: text, stay }),
    gives: shapes.tokenShape,
  },
} as const satisfies Record<string, Route>;

export const DRAFTS = {
  draft: {
    method: "GET",
    path: "/api/drafts/:language",
    who: "signed-in",
    summary: "Your draft in typescript or python",
    gives: shapes.draftShape,
  },
  saveDraft: {
    method: "PUT",
    path: "/api/drafts/:language",
    who: "signed-in",
    summary:
      "Save your draft. If it has changed since `base`, this gives 409, and the text goes to the history",
    body: z.object({
      text,
      base: z.int("expected a whole number").nonnegative().describe("The revision that was edited, or 0"),
      baseHash: z
        .int("expected a whole number")
        .optional()
        .describe(
          "The playground's hash of that revision's text, since a restored backup uses numbers again",
        ),
    }),
    maxBytes: DRAFT_JSON_BYTES,
    gives: shapes.draftShape.pick({ revision: true }),
  },
  draftHistory: {
    method: "GET",
    path: "/api/drafts/:language/history",
    who: "signed-in",
    summary: "The texts that your draft has replaced, newest first",
    gives: z.object({ history: z.array(shapes.earlierDraftShape) }),
  },
  keepDraft: {
    method: "POST",
    path: "/api/drafts/:language/history",
    who: "signed-in",
    summary: "Add a text to the history, before you replace it",
    body: z.object({ text, reason: shapes.earlierDraftShape.shape.reason }),
    maxBytes: DRAFT_JSON_BYTES,
    gives: nothing,
    status: 201,
  },
  earlierDraft: {
    method: "GET",
    path: "/api/drafts/:language/history/:id",
    who: "signed-in",
    summary: "One text of the history",
    gives: z.object({ text: z.string() }),
  },
  deleteEarlierDraft: {
    method: "DELETE",
    path: "/api/drafts/:language/history/:id",
    who: "signed-in",
    summary: "Delete one text of the history",
    gives: nothing,
  },
} as const satisfies Record<string, Route>;

export const VERSIONS = {
  upload: {
    method: "POST",
    path: "/api/versions",
    who: "entrant",
    summary:
      "Hand in a source or a zip. What you have handed in before gives its version, and chooses it again",
    body: "file",
    gives: shapes.versionShape.extend({ isRepeat: z.boolean() }),
    status: 202,
  },
  versions: {
    method: "GET",
    path: "/api/versions",
    who: "signed-in",
    summary: "Your versions, newest first. The organiser names an entrant",
    query: z.object({ entrant: text.optional(), ...paging }),
    gives: z.object({
      versions: z.array(shapes.versionShape),
      next,
      status: shapes.statusShape.nullable(),
      playing: shapes.versionShape.nullable().describe("The version that `status` names, however old it is"),
    }),
  },
  version: {
    method: "GET",
    path: "/api/versions/:id",
    who: "signed-in",
    summary: "One of your versions",
    gives: shapes.versionShape,
  },
  source: {
    method: "GET",
    path: "/api/versions/:id/source",
    who: "signed-in",
    summary: "The bytes that were handed in",
    gives: "application/octet-stream",
  },
  activate: {
    method: "POST",
    path: "/api/versions/:id/activate",
    who: "entrant",
    summary: "Go back to one of your accepted versions",
    gives: shapes.versionShape,
  },
  challenge: {
    method: "POST",
    path: "/api/challenges",
    who: "entrant",
    summary: "Ask for an unrated match against anyone on the ladder",
    body: z.object({ opponent: text }),
    gives: shapes.challengeShape,
    status: 202,
  },
  challengeStatus: {
    method: "GET",
    path: "/api/challenges/:id",
    who: "signed-in",
    summary: "One of your challenges",
    gives: shapes.challengeShape,
  },
} as const satisfies Record<string, Route>;

export const WATCHING = {
  contest: {
    method: "GET",
    path: "/api/contest",
    who: "anyone",
    summary: "The game, the phase, the deadline and the notice",
    gives: shapes.contestShape,
  },
  rules: {
    method: "GET",
    path: "/api/rules",
    who: "anyone",
    summary: "The game's rules, if the contest has them",
    query: z.object({ page: text.optional().describe("A page that they link to") }),
    gives: z.object({ html: z.string().nullable() }),
  },
  rulesPicture: {
    method: "GET",
    path: "/api/rules/pictures/:name",
    who: "anyone",
    summary: "A picture that the rules show",
    gives: "image/*",
  },
  kit: {
    method: "GET",
    path: "/api/kits/:ending",
    who: "anyone",
    summary: "A starter bot with its kit",
    gives: "application/zip",
  },
  ladder: {
    method: "GET",
    path: "/api/ladder",
    who: "spectator",
    summary: "Active versions and house bots, best first",
    gives: shapes.ladderShape,
  },
  matches: {
    method: "GET",
    path: "/api/matches",
    who: "spectator",
    summary: "Matches, newest first",
    query: z.object({
      entrant: text.optional().describe("The name of an entrant or a house bot"),
      version: id.optional().describe("Only those of this version of the entrant"),
      result: z.enum(["win", "draw", "loss"]).optional().describe("Only those that ended so for the entrant"),
      ...paging,
    }),
    gives: z.object({ matches: z.array(shapes.matchShape), next }),
  },
  match: {
    method: "GET",
    path: "/api/matches/:id",
    who: "spectator",
    summary: "One match",
    gives: shapes.matchShape,
  },
  replay: {
    method: "GET",
    path: "/api/matches/:id/replay",
    who: "spectator",
    summary: "A match's replay, with only your own log, drawings, parameters and fault message",
    gives: "application/json",
  },
  finals: {
    method: "GET",
    path: "/api/finals",
    who: "spectator",
    summary: "The finals, as far as they are revealed",
    gives: shapes.finalsShape,
  },
  invitation: {
    method: "GET",
    path: "/api/projector/:key",
    who: "anyone",
    summary: "How to join, for whoever has the key of the projector's link",
    gives: shapes.invitationShape,
  },
  events: {
    method: "GET",
    path: "/api/events",
    who: "spectator",
    summary: "Events that name what has changed: contest, ladder, matches, versions, finals or admin",
    gives: "text/event-stream",
  },
  openApi: {
    method: "GET",
    path: "/api/openapi.json",
    who: "anyone",
    summary: "This document",
    gives: "application/json",
  },
  health: {
    method: "GET",
    path: "/healthz",
    who: "anyone",
    summary: "Whether it is up",
    gives: "text/plain",
  },
} as const satisfies Record<string, Route>;

export const ORGANISING = {
  overview: {
    method: "GET",
    path: "/api/admin",
    who: "organiser",
    summary: "The join code, alerts, the queue, the disk, and the finals as they would be",
    gives: shapes.overviewShape,
  },
  changeContest: {
    method: "PATCH",
    path: "/api/admin",
    who: "organiser",
    summary:
      "Change what is given. Null removes a deadline, a freeze or a notice, and draws a fresh join code",
    body: z
      .strictObject({
        joinCode: text.nullable(),
        isJoinable: flag,
        isPaused: flag,
        isClosed: flag.describe("False opens uploads again, until the deadline"),
        deadline: time.nullable(),
        freeze: time.nullable(),
        notice: text.max(1000, "expected at most 1,000 characters").nullable(),
      })
      .partial(),
    gives: shapes.overviewShape,
  },
  close: {
    method: "POST",
    path: "/api/admin/close",
    who: "organiser",
    summary: "End uploads now, and keep the deadline. `isClosed: false`, or a new deadline, opens them again",
    gives: shapes.contestShape,
  },
  giveUpChecks: {
    method: "DELETE",
    path: "/api/admin/checks",
    who: "organiser",
    summary: "Reject the uploads that the server cannot check, so that the finals need not wait for them",
    gives: nothing,
  },
  entrants: {
    method: "GET",
    path: "/api/admin/entrants",
    who: "organiser",
    summary: "Every entrant, newest first",
    gives: z.object({ entrants: z.array(shapes.entrantShape) }),
  },
  changeEntrant: {
    method: "PATCH",
    path: "/api/admin/entrants/:id",
    who: "organiser",
    summary: "Rename or disqualify an entrant, or leave them out of the finals",
    body: z.strictObject({ name: text, isDisqualified: flag, isFinalist: flag }).partial(),
    gives: shapes.entrantShape,
  },
  resetPassword: {
    method: "POST",
    path: "/api/admin/entrants/:id/password",
    who: "organiser",
    summary: "Give an entrant a fresh password, which ends all their tokens",
    gives: z.object({ password: z.string() }),
  },
  deleteEntrant: {
    method: "DELETE",
    path: "/api/admin/entrants/:id",
    who: "organiser",
    summary: "Delete an entrant, with their uploads, matches and replays",
    gives: nothing,
  },
  lookalikes: {
    method: "GET",
    path: "/api/admin/lookalikes",
    who: "organiser",
    summary: "Active versions that match each other or a house bot. The first call takes a few seconds",
    gives: shapes.lookalikesShape,
  },
  startFinals: {
    method: "POST",
    path: "/api/admin/finals",
    who: "organiser",
    summary:
      "End uploads, wait for their checks, and play the finals. The default format is that of the plan",
    body: z.strictObject({
      format: shapes.finalsFormat.optional(),
      mayForfeit: z
        .array(text)
        .optional()
        .describe("If given, the finals do not start while the server has lost any other finalist's file"),
    }),
    gives: shapes.finalsShape,
    status: 202,
  },
  reveal: {
    method: "POST",
    path: "/api/admin/finals/reveal",
    who: "organiser",
    summary:
      "Show a step of the finals, counted from 0. One past the last shows the podium. The default is the next",
    body: z
      .strictObject({
        step: z.int().nonnegative(),
        from: z.int().nonnegative().describe("Nothing changes unless this step is on show"),
        playback: z
          .enum(["playing", "paused", "ended"])
          .describe("In place of a step: what the match on show does"),
      })
      .partial(),
    gives: shapes.finalsShape,
  },
  discardFinals: {
    method: "DELETE",
    path: "/api/admin/finals",
    who: "organiser",
    summary:
      "Stop the finals or throw their results away, and draw a new seed. Everybody sees that it was done",
    gives: shapes.finalsShape,
  },
  download: {
    method: "GET",
    path: "/api/admin/downloads/:name",
    who: "organiser",
    summary: "entries, tables, backup or, once they are done, finals",
    gives: "application/zip",
  },
} as const satisfies Record<string, Route>;

export const ROUTES = { ...ACCOUNTS, ...DRAFTS, ...VERSIONS, ...WATCHING, ...ORGANISING };

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
