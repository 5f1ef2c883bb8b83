import { z } from "zod";
import { contestShape } from "../about/routes";
import { LANGUAGE_NAMES } from "../core/languages";
import { MAX_TEAM_SIZE } from "../core/options";
import { finalsFormat } from "../finals/routes";
import { count, flag, nothing, route, text } from "../http/route";

const givenTime = z.iso.datetime({ offset: true, error: "expected a time such as 2030-06-01T15:00:00Z" });

const finalsPlan = z.object({
  format: finalsFormat,
  rounds: count,
  matches: count,
  seconds: count,
  byGroup: z
    .object({
      groups: z.array(z.object({ group: z.string(), finalists: count, format: finalsFormat })),
      matches: count,
      seconds: count,
    })
    .nullable()
    .describe("With finals for each group that has two finalists. Null without groups"),
});

const overviewShape = z.object({
  url: z.string(),
  projectorUrl: z.string(),
  groups: z.array(z.string()),
  joinCode: z.string(),
  isJoinable: z.boolean(),
  isPaused: z.boolean().describe("By the organiser"),
  playableLanguages: z.array(z.enum(LANGUAGE_NAMES)).describe("Those that the organiser can allow"),
  alerts: z.array(z.object({ code: z.string(), message: z.string() })),
  queue: z.object({ checks: count, challenges: count, playing: count, jobs: count }),
  disk: z.object({ freeBytes: count, uploadBytes: count, replayBytes: count, replayLimitBytes: count }),
  finalsPlan: finalsPlan
    .extend({
      finalists: count,
      lost: z
        .array(z.string())
        .describe("The finalists who would forfeit, since the server has lost their files"),
      choices: z.array(finalsPlan).describe("The same for each format"),
    })
    .nullable()
    .describe(
      "What the finals would be if they started now, with an estimate. Null with under two finalists",
    ),
});

export type Overview = z.infer<typeof overviewShape>;

export const ORGANISER = {
  overview: route("GET /api/admin", {
    who: "organiser",
    summary: "The join code, alerts, the queue, the disk, and the finals as they would be",
    gives: overviewShape,
  }),
  changeContest: route("PATCH /api/admin", {
    who: "organiser",
    logAs: "Changed the contest",
    summary:
      "Change what is given. Null removes a deadline, a freeze or a notice, and draws a fresh join code",
    body: z
      .strictObject({
        joinCode: text.nullable(),
        isJoinable: flag,
        isPaused: flag,
        teamSize: z
          .int("expected a whole number")
          .min(1)
          .max(MAX_TEAM_SIZE)
          .describe("Above 1, entrants can make teams of up to so many"),
        isClosed: flag.describe("False opens uploads again, until the deadline"),
        deadline: givenTime.nullable(),
        freeze: givenTime.nullable(),
        languages: z
          .array(z.enum(LANGUAGE_NAMES, `expected one of ${LANGUAGE_NAMES.join(", ")}`))
          .min(1, "expected at least one language")
          .nullable()
          .describe("Those that entrants may hand in. Null allows all"),
        notice: text.max(1000, "expected at most 1,000 characters").nullable(),
      })
      .partial(),
    gives: overviewShape,
  }),
  close: route("POST /api/admin/close", {
    who: "organiser",
    logAs: "Closed uploads",
    summary: "End uploads now, and keep the deadline. `isClosed: false`, or a new deadline, opens them again",
    gives: contestShape,
  }),
  giveUpChecks: route("DELETE /api/admin/checks", {
    who: "organiser",
    logAs: "Gave up on the uploads that could not be checked",
    summary: "Reject the uploads that the server cannot check, so that the finals need not wait for them",
    gives: nothing,
  }),
};
