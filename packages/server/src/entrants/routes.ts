import { z } from "zod";
import { statusShape } from "../accounts/routes";
import { count, flag, id, nothing, route, storedFlag, text, time } from "../http/route";
import { versionShape } from "../versions/routes";

const entrantShape = z.object({
  id,
  name: z.string(),
  group: z.string().nullable(),
  isTeam: z.boolean(),
  people: z
    .array(z.object({ name: z.string(), realName: z.string().nullable() }))
    .describe("An entry that everybody has left has none. It keeps its work, and does not play"),
  joinedAt: time,
  status: statusShape,
  versions: count,
  activeVersion: id.nullable().describe("Null for an entrant with no working bot"),
  latest: versionShape.pick({ id: true, status: true, receivedAt: true }).nullable(),
  isDisqualified: storedFlag,
  isFinalist: storedFlag.pipe(z.boolean().describe("Whether their active version is to play in the finals")),
});

const lookalikesShape = z.object({
  groups: z.array(
    z.object({
      reason: z.literal("moves"),
      members: z.array(z.object({ name: z.string(), isHouse: storedFlag })),
    }),
  ),
});

export type EntrantInfo = z.infer<typeof entrantShape>;
export type Lookalikes = z.infer<typeof lookalikesShape>;

export const ENTRANTS = {
  entrants: route("GET /api/admin/entrants", {
    who: "organiser",
    summary: "Every entrant, newest first",
    gives: z.object({ entrants: z.array(entrantShape) }),
  }),
  changeEntrant: route("PATCH /api/admin/entrants/:id", {
    who: "organiser",
    logAs: "Changed an entrant",
    summary: "Rename or disqualify an entrant, or leave them out of the finals",
    body: z.strictObject({ name: text, isDisqualified: flag, isFinalist: flag }).partial(),
    gives: entrantShape,
  }),
  resetPassword: route("POST /api/admin/entrants/:id/password", {
    who: "organiser",
    logAs: "Reset a password",
    summary: "Give an entrant who works alone a fresh password, which ends all their tokens",
    gives: z.object({ password: z.string() }),
  }),
  deleteEntrant: route("DELETE /api/admin/entrants/:id", {
    who: "organiser",
    logAs: "Deleted an entrant",
    summary: "Delete an entrant or a team, with its people, uploads, matches and replays",
    gives: nothing,
  }),
  lookalikes: route("GET /api/admin/lookalikes", {
    who: "organiser",
    summary: "Active versions that made the same moves in their trial as each other, or as a house bot",
    gives: lookalikesShape,
  }),
};
