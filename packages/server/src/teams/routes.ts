import { z } from "zod";
import { id, route, text, time } from "../http/route";

const teamShape = z.object({
  team: z
    .object({
      name: z.string(),
      members: z.array(z.string()).describe("The names that they sign in with"),
      code: z.string().nullable().describe("What it takes to join. Null for a team that an organiser made"),
    })
    .nullable(),
  mayChange: z.boolean().describe("Whether you can make, join or leave a team just now"),
  earlier: z
    .array(
      z.object({
        id,
        name: z.string(),
        leftAt: time,
        drafts: z.array(z.string()).describe("The languages that it had drafts in"),
        versions: z
          .array(z.object({ id, number: id, fileName: z.string() }))
          .describe("You can still download these"),
      }),
    )
    .describe("Your work in the entries that you have left, the latest first"),
});

export type TeamInfo = z.infer<typeof teamShape>;

export const TEAMS = {
  team: route("GET /api/team", {
    who: "entrant",
    summary: "Your team, and your work in earlier ones",
    gives: teamShape,
  }),
  makeTeam: route("POST /api/team", {
    who: "entrant",
    summary: "Turn your entry into a team, which others can join with its code",
    body: z.object({ name: text }),
    gives: teamShape,
    status: 201,
  }),
  joinTeam: route("POST /api/team/members", {
    who: "entrant",
    summary: "Join the team that has this code",
    body: z.object({ code: text }),
    gives: teamShape,
  }),
  leaveTeam: route("DELETE /api/team", {
    who: "entrant",
    summary: "Leave your team, which gets a new code",
    gives: teamShape,
  }),
  departedDraft: route("GET /api/team/earlier/:id/:language", {
    who: "entrant",
    summary: "A draft of an entry that you have left, as it then was",
    gives: "text/plain",
  }),
};
