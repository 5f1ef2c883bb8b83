import { z } from "zod";
import { contestShape } from "../about/routes";
import { count, id, route, text, time } from "../http/route";

const value = z.union([z.number(), z.boolean(), z.string()], "expected a number, text, true or false");

const seasonShape = contestShape.pick({ game: true, gameTitle: true, settings: true }).extend({
  number: id,
  startedAt: time.nullable().describe("Null for the first"),
  endedAt: time.nullable().describe("Null for the present one"),
  matches: count.describe("On its ladder, as far as you may know"),
  hasMilestones: z.boolean(),
  path: z.string().describe("Put it before any address, to ask that season"),
});

const gameShape = z.object({
  name: z.string(),
  title: z.string(),
  time: z.string().describe("Its default clock"),
  settings: z.record(
    z.string(),
    z.object({ description: z.string(), default: value, choices: z.array(z.string()).readonly().optional() }),
  ),
});

export type SeasonInfo = z.infer<typeof seasonShape>;
export type GameChoice = z.infer<typeof gameShape>;

export const SEASONS = {
  seasons: route("GET /api/seasons", {
    who: "spectator",
    summary: "Every season, newest first. One that is over answers the same routes under /seasons/NUMBER",
    gives: z.object({ seasons: z.array(seasonShape) }),
  }),
  games: route("GET /api/admin/games", {
    who: "organiser",
    summary: "The games that a new season can have",
    gives: z.object({ games: z.array(gameShape) }),
  }),
  beginSeason: route("POST /api/admin/seasons", {
    who: "organiser",
    summary: "End the season, and begin a new one on the same accounts",
    body: z.strictObject({
      after: z
        .int("expected a whole number")
        .describe("The present season's number, so that asking twice does it once"),
      game: text.optional().describe("The default is the present game"),
      settings: z
        .record(z.string(), value, "expected an object")
        .optional()
        .describe("For the same game, the rest stay"),
      time: text.optional().describe('A clock, such as "10s+10ms"'),
    }),
    gives: seasonShape,
    status: 201,
  }),
};
