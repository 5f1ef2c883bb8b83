import { z } from "zod";
import { count, id, route, storedFlag } from "../http/route";
import { ratingShape } from "../versions/routes";

const ladderShape = z.object({
  isFrozen: z.boolean(),
  matches: count.describe("Rated matches so far"),
  standings: z.array(
    z.object({
      rank: id,
      name: z.string(),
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
    gives: ladderShape,
  }),
};
