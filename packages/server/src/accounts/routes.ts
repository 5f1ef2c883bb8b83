import { z } from "zod";
import { flag, id, nothing, route, storedFlag, text } from "../http/route";

export const statusShape = z
  .object({
    kind: z.enum([
      "no-bot",
      "checking",
      "rejected",
      "playing",
      "sitting-out",
      "disqualified",
      "left-out",
      "finalist",
      "placed",
    ]),
    label: z.string().describe("A word or two, for a table"),
    tone: z.enum(["good", "plain", "bad"]),
    text: z.string().describe("Whole sentences, addressed to the entrant"),
    version: z.object({ id, number: id }).nullable().describe("The one that plays, or played, for them"),
    place: z
      .object({ rank: id, among: id, isShared: z.boolean() })
      .nullable()
      .describe("In the finals, once the podium has been shown"),
    mayHandIn: z.boolean().describe("Whether they can hand in, and switch versions"),
    isFileLost: z
      .boolean()
      .describe("Whether the server needs a version's file again, which it takes at any time"),
  })
  .describe("Where an entrant stands, in any phase");

const meShape = z.object({
  id: z.string().describe("It stays through a rename, and no other contest has it"),
  name: z.string().describe("To sign in with"),
  entry: z.string().describe("The ladder's name for you, or for your team"),
  isTeam: z.boolean(),
  group: z.string().nullable(),
  role: z.enum(["entrant", "organiser"]),
  isDisqualified: storedFlag,
  status: statusShape.nullable(),
});

const tokenShape = meShape.pick({ id: true, role: true }).extend({ token: z.string() });

const stay = flag
  .optional()
  .describe(
    "True keeps the cookie after the browser closes. False ends the token after 12 hours, and not 60 days",
  );

export type Me = z.infer<typeof meShape>;
export type EntrantStatus = z.infer<typeof statusShape>;
export type SignedIn = z.infer<typeof tokenShape>;

export const ACCOUNTS = {
  join: route("POST /api/accounts", {
    who: "anyone",
    summary: "Make an account, and sign in",
    body: z.object({ name: text, password: text, joinCode: text, stay }),
    gives: tokenShape,
    status: 201,
  }),
  signIn: route("POST /api/sessions", {
    who: "anyone",
    summary: "Sign in",
    body: z.object({ name: text, password: text, stay }),
    gives: tokenShape,
  }),
  signOut: route("DELETE /api/sessions", {
    who: "signed-in",
    summary: "End this token",
    gives: nothing,
  }),
  setUp: route("POST /api/setup", {
    who: "anyone",
    summary: "Set the organiser's first password with the key of the one-time link, and sign in",
    body: z.object({ key: text, password: text, stay }),
    gives: tokenShape,
  }),
  me: route("GET /api/me", {
    who: "anyone",
    summary: "Who is asking",
    gives: z.object({ me: meShape.nullable() }),
  }),
  changePassword: route("POST /api/me/password", {
    who: "signed-in",
    summary: "Change your password, which ends all your tokens and gives a new one",
    body: z.object({ oldPassword: text, password: text, stay }),
    gives: tokenShape,
  }),
};
