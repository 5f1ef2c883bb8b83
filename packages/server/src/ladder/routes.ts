import { z } from "zod";
import { count, id, route, storedFlag, text } from "../http/route";
import { ratingShape } from "../versions/routes";

const ladderShape = z.object({
  isFrozen: z.boolean(),
  matches: count.describe("Rated matches so far"),
  groups: z.array(z.string()).describe("The contest's classes"),
  standings: z.array(
    z.object({
      rank: id,
      name: z.string(),
      group: z.string().nullable().describe("Its class. Null for a house bot, and without groups"),
      isHouse: storedFlag,
      description: z.string().optional().describe("What a house bot does"),
      version: id,
      versionNumber: id,
      matches: count.describe("Those behind its rating. With 0 it stands last, and its rating says nothing"),
      provisional: z.boolean(),
      rating: ratingShape,
    }),
  ),
});

export type LadderInfo = z.infer<typeof ladderShape>;

export const LADDER = {
  ladder: route("GET /api/ladder", {
    who: "spectator",
    summary: "Active versions and house bots, best first",
    query: z.object({
      group: text.optional().describe("Only this group and the house bots, ranked among themselves"),
    }),
    gives: ladderShape,
  }),
};
