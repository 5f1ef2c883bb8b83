import { z } from "zod";
import { id, route, text } from "../http/route";

const challengeShape = z.object({
  id,
  status: z.enum(["waiting", "done"]),
  match: id.nullable(),
});

export const CHALLENGES = {
  challenge: route("POST /api/challenges", {
    who: "entrant",
    summary: "Ask for an unrated match against anyone on the ladder",
    body: z.object({ opponent: text }),
    gives: challengeShape,
    status: 202,
  }),
  challengeStatus: route("GET /api/challenges/:id", {
    who: "signed-in",
    summary: "One of your challenges",
    gives: challengeShape,
  }),
};
