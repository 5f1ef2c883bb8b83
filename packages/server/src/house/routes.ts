import { z } from "zod";
import { flag, id, route, storedFlag } from "../http/route";

const houseBotsShape = z.object({
  houseBots: z.array(
    z.object({
      name: z.string(),
      isOnLadder: storedFlag,
      description: z.string().optional().describe("What one of the game's bots does"),
      fileName: z.string().nullable().describe("Null for one of the game's bots"),
      version: id.optional().describe("For one of your own, the version whose source you can download"),
    }),
  ),
});

export type HouseBotInfo = z.infer<typeof houseBotsShape>["houseBots"][number];

export const HOUSE = {
  houseBots: route("GET /api/admin/house-bots", {
    who: "organiser",
    summary: "The game's bots and your own, on the ladder or not",
    gives: houseBotsShape,
  }),
  addHouseBot: route("POST /api/admin/house-bots/:name", {
    who: "organiser",
    summary: "Add a bot of your own, or replace its source. The answer waits for its check",
    logAs: "Handed in a house bot",
    body: "file",
    gives: houseBotsShape,
  }),
  changeHouseBot: route("PATCH /api/admin/house-bots/:name", {
    who: "organiser",
    summary: "Put a house bot on the ladder, or take it off",
    logAs: "Changed a house bot",
    body: z.strictObject({ isOnLadder: flag }),
    gives: houseBotsShape,
  }),
};
