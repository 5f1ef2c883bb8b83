import { z } from "zod";
import { id, nothing, route, text, time } from "../http/route";

const personShape = z.object({
  id,
  realName: z.string().nullable().describe("Null for somebody who joined with the code"),
  name: z.string().describe("To sign in with"),
  team: z.string().nullable(),
  group: z.string().nullable(),
  entry: z.string().describe("The ladder's name for them, or for their team"),
  signedInAt: time.nullable().describe("The latest time. Null if they never have"),
});

const slipShape = personShape.extend({
  password: z.string().optional().describe("Only if it is new. It is never shown again"),
});

const rosterShape = z.object({
  accounts: z
    .array(slipShape.extend({ hasMoved: z.boolean().describe("Whether their team or group has changed") }))
    .describe("One for each row, in the list's order"),
  unlisted: z
    .array(personShape)
    .describe("Those of the list's groups whom it lacks. They are left as they were"),
  columns: z
    .object({ team: z.string().nullable(), group: z.string().nullable() })
    .describe("The headings that teams and groups were taken from"),
});

const details = { realName: text, team: text.nullable(), group: text.nullable() };

export type PersonInfo = z.infer<typeof personShape>;
export type Slip = z.infer<typeof slipShape>;
export type RosterResult = z.infer<typeof rosterShape>;

export const ROSTER = {
  handInRoster: route("POST /api/admin/roster", {
    who: "organiser",
    summary:
      "Hand in a class list as CSV, with name and optionally team, group and id. It adds and updates, and resets nobody",
    logAs: "Handed in a class list",
    body: "file",
    gives: rosterShape,
  }),
  people: route("GET /api/admin/people", {
    who: "organiser",
    summary: "Everybody who can sign in as an entrant, oldest first",
    gives: z.object({ people: z.array(personShape), url: z.string().describe("The address for slips") }),
  }),
  addPerson: route("POST /api/admin/people", {
    who: "organiser",
    summary: "Add one person, as a row of a class list would",
    logAs: "Added a person",
    body: z.strictObject(details).partial({ team: true, group: true }),
    gives: slipShape,
    status: 201,
  }),
  changePerson: route("PATCH /api/admin/people/:id", {
    who: "organiser",
    summary: "Correct somebody's real name, or move them to another team or group",
    logAs: "Changed a person",
    body: z.strictObject(details).partial(),
    gives: personShape,
  }),
  renewSlip: route("POST /api/admin/people/:id/password", {
    who: "organiser",
    summary: "Give somebody a fresh password, which ends all their tokens",
    logAs: "Reset a password",
    gives: slipShape,
  }),
  renewSlips: route("POST /api/admin/slips", {
    who: "organiser",
    summary: "Give fresh passwords to all who have never signed in, or to those of one group",
    logAs: "Made new slips",
    body: z.strictObject({ group: text.optional() }),
    gives: z.object({ accounts: z.array(slipShape) }),
  }),
  deletePerson: route("DELETE /api/admin/people/:id", {
    who: "organiser",
    summary: "Delete somebody's sign-in and name. Their entry keeps its work",
    logAs: "Deleted a person",
    gives: nothing,
  }),
};
