import type { Step } from "@arena/ui/show-plan";
import { z } from "zod";
import { count, flag, id, route, text, time } from "../http/route";
import { ratingShape } from "../versions/routes";

const standingShape = z.object({
  rank: id,
  name: z.string(),
  reason: z
    .object({ figure: z.string(), tieBreak: z.string().nullable() })
    .optional()
    .describe("Why it has that place, in plain words. Finals that an earlier release played lack it"),
  points: z.number(),
  wins: count,
  draws: count,
  losses: count,
  forfeits: count,
  margin: z.number().nullable(),
  rating: ratingShape,
  nash: z.object({ weight: z.number(), rating: z.number() }).nullable(),
  share: z.number().optional(),
  buchholz: z.number().optional(),
});

export const finalsFormat = z.enum(["round-robin", "swiss", "knockout"]);

const finalsShape = z.object({
  status: z.enum(["none", "running", "done"]),
  seedHash: z.string().describe("The SHA-256 of the seed, in hex, fixed before the finals"),
  seed: z.string().nullable().describe("Once all is revealed"),
  groupSeed: z
    .string()
    .nullable()
    .describe("From a group's podium on, its own: the SHA-256, in hex, of the seed, a space and `group`"),
  discards: z
    .array(
      z.object({
        at: time,
        seedHash: z.string(),
        progress: z
          .enum(["unplayed", "playing", "played"])
          .describe("How far they had come. Once they were played, the organiser could see who had won"),
      }),
    )
    .describe("Every time that the finals were thrown away, the earliest first"),
  group: z
    .string()
    .nullable()
    .describe('Whose finals these are. Null for everybody\'s, and "" for those who are in no group'),
  groups: z.array(z.string()).describe("Those that have finals of their own"),
  format: finalsFormat.nullable(),
  rounds: count.nullable(),
  finalists: z.array(z.string()).describe("By alphabet. It is empty while the last uploads are checked"),
  progress: z.object({ done: count, total: count }),
  standings: z.array(standingShape).describe("As far as revealed. The organiser gets them all"),
  isRevealed: z.boolean().describe("Whether the podium has been shown"),
  site: z.string().describe("Where the results site then is"),
  show: z
    .object({
      step: count,
      steps: count,
      screen: (z.looseObject({ kind: z.string() }) as unknown as z.ZodType<Step>).describe(
        "What the projector shows. A `replay` in it is a match's id",
      ),
      next: z
        .string()
        .nullable()
        .describe("What the next step is. Until the podium, only the organiser is told"),
      playback: z
        .object({ state: z.enum(["playing", "paused", "ended"]), since: count, playedMs: count })
        .nullable()
        .describe(
          "The clock of a match on show: since when it is in that state, in milliseconds since 1970, and how long it had played by then",
        ),
    })
    .nullable(),
});

export type FinalsInfo = z.infer<typeof finalsShape>;
export type FinalsFormat = z.infer<typeof finalsFormat>;

export const FINALS = {
  finals: route("GET /api/finals", {
    who: "spectator",
    summary: "The finals, as far as they are revealed",
    query: z.object({
      group: text.optional().describe("The default is your own, or else the one whose show was moved last"),
      entrant: text.optional().describe("In place of a group: the one that this entrant plays in"),
    }),
    gives: finalsShape,
  }),
};

export const FINALS_CONTROLS = {
  startFinals: route("POST /api/admin/finals", {
    who: "organiser",
    logAs: "Started the finals",
    summary:
      "End uploads, wait for their checks, and play the finals. The default format is that of the plan",
    body: z.strictObject({
      format: finalsFormat.optional(),
      byGroup: flag.optional().describe("Gives each group finals of its own"),
      mayForfeit: z
        .array(text)
        .optional()
        .describe("If given, the finals do not start while the server has lost any other finalist's file"),
    }),
    gives: finalsShape,
    status: 202,
  }),
  reveal: route("POST /api/admin/finals/reveal", {
    who: "organiser",
    logAs: "Moved the finals' show",
    summary:
      "Show a step of the finals, counted from 0. One past the last shows the podium. The default is the next",
    body: z
      .strictObject({
        group: text.describe("The default is the one whose show was moved last"),
        step: z.int().nonnegative(),
        from: z.int().nonnegative().describe("Nothing changes unless this step is on show"),
        playback: z
          .enum(["playing", "paused", "ended"])
          .describe("In place of a step: what the match on show does"),
      })
      .partial(),
    gives: finalsShape,
  }),
  discardFinals: route("DELETE /api/admin/finals", {
    who: "organiser",
    logAs: "Discarded the finals",
    summary:
      "Stop the finals or throw their results away, and draw a new seed. Everybody sees that it was done",
    gives: finalsShape,
  }),
};
