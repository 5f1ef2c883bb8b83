import { z } from "zod";
import { count, id, next, paging, queryId, route, text, time } from "../http/route";

const playerShape = z.object({
  name: z.string(),
  version: id,
  versionNumber: id,
  score: z.number(),
  fault: z
    .object({
      kind: z.enum(["crash", "timeout", "illegal"]),
      turn: z.int(),
      message: z.string().optional().describe("Only for its owner and the organiser"),
    })
    .nullable(),
});

export const matchShape = z.object({
  id,
  kind: z
    .enum(["ladder", "challenge", "finals", "milestone", "practice"])
    .describe("The last two are in no list, and only their entrant and organisers see them"),
  endedAt: time,
  seed: z.string(),
  turns: count,
  winner: z.literal([0, 1]).nullable().describe("A place in `players`, or null for a draw"),
  players: z.array(playerShape).length(2),
  hasReplay: z.boolean(),
});

export type MatchInfo = z.infer<typeof matchShape>;

/** What narrows a list of one entrant's matches. */
export const matchFilters = {
  version: queryId.optional().describe("Only those of this version of the entrant"),
  result: z.enum(["win", "draw", "loss"]).optional().describe("Only those that ended so for the entrant"),
};

export const MATCHES = {
  matches: route("GET /api/matches", {
    who: "spectator",
    summary: "Matches, newest first",
    query: z.object({
      entrant: text.optional().describe("The name of an entrant or a house bot"),
      ...matchFilters,
      ...paging,
    }),
    gives: z.object({ matches: z.array(matchShape), next }),
  }),
  match: route("GET /api/matches/:id", {
    who: "spectator",
    summary: "One match",
    gives: matchShape,
  }),
  replay: route("GET /api/matches/:id/replay", {
    who: "spectator",
    summary: "A match's replay, with only your own log, drawings, parameters and fault message",
    gives: "application/json",
  }),
  transcript: route("GET /api/matches/:id/transcript", {
    who: "spectator",
    summary: "A match's pictures, for the contest's own pages. Its form may change in any release",
    gives: "application/json",
  }),
};
