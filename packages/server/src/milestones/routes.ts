import { z } from "zod";
import { count, id, next, nothing, paging, route, text, time } from "../http/route";
import { matchShape } from "../matches/routes";
import { MATCHES } from "./chances";

const bar = {
  matches: count,
  points: count.describe("What it takes. A win is 1 point, and a draw a half"),
};

const milestoneShape = z.object({
  id,
  name: z.string(),
  beat: z.string().describe("The house bot to beat"),
  by: time.nullable().describe("An upload that is received after this is late"),
  ...bar,
});

const markShape = z.object({
  mark: z.enum(["yes", "late", "no"]),
  isUndecided: z.boolean().describe("Whether a version that has no verdict yet may still better it"),
  hasJoinedLate: z
    .boolean()
    .describe("Whether it is late only because the person joined the team after its time"),
  earlierEntry: z.string().optional().describe("The entry that earned it, if the person has left that since"),
});

const attemptShape = z.object({
  id,
  verdict: z.enum(["met", "missed"]),
  versionNumber: id,
  receivedAt: time,
  beat: z.string(),
  ...bar,
  wins: count,
  draws: count,
  losses: count,
  forfeits: count.describe("Among the losses"),
  lesson: id
    .nullable()
    .describe("A practice match that this version did not win, on a seed that does not count"),
});

const markedPersonShape = z.object({
  id,
  name: z.string().describe("Their real name, if the class list gave one"),
  entry: z.string(),
  team: z.string().nullable(),
  group: z.string().nullable(),
  marks: z.array(markShape).describe("In the order of `milestones`"),
});

const progressShape = markShape.extend({
  attempt: attemptShape
    .nullable()
    .describe("The first of your entry's versions to meet it, or else the newest to miss it"),
});

export type MilestoneInfo = z.infer<typeof milestoneShape>;
export type MarkInfo = z.infer<typeof markShape>;
export type AttemptInfo = z.infer<typeof attemptShape>;
export type MarkedPersonInfo = z.infer<typeof markedPersonShape>;
export type Progress = z.infer<typeof progressShape>;

const wholeNumber = (min: number) => {
  const expected = `expected a whole number from ${min} to ${MATCHES.max}`;
  return z.int(expected).min(min, expected).max(MATCHES.max, expected).optional();
};

const givenMilestone = z.strictObject({
  name: text,
  beat: text,
  by: z.iso.datetime({ offset: true, error: "expected a time such as 2030-06-01T15:00:00Z" }).nullish(),
  matches: wholeNumber(MATCHES.min),
  points: wholeNumber(1),
});

export const MILESTONES = {
  milestones: route("GET /api/milestones", {
    who: "signed-in",
    summary: "The milestones in the order of their times, each with an entrant's own progress",
    gives: z.object({ milestones: z.array(milestoneShape.extend({ progress: progressShape.nullable() })) }),
  }),
  attempts: route("GET /api/milestones/:id/attempts", {
    who: "signed-in",
    summary: "The verdicts of your versions on a milestone, the latest first. The organiser names an entrant",
    query: z.object({ entrant: text.optional(), ...paging }),
    gives: z.object({
      entrant: z.string(),
      attempts: z.array(attemptShape),
      next,
      waiting: count.describe("How many versions have no verdict yet, and need one"),
      areMatchesShown: z.boolean(),
    }),
  }),
  attemptMatches: route("GET /api/attempts/:id/matches", {
    who: "signed-in",
    summary:
      "The matches behind a verdict. Their seeds are secret, so an entrant sees them only when the contest is over",
    gives: z.object({ matches: z.array(matchShape) }),
  }),
};

export const MARKING = {
  addMilestone: route("POST /api/admin/milestones", {
    who: "organiser",
    summary: "Add a milestone",
    logAs: "Added a milestone",
    body: givenMilestone,
    gives: nothing,
    status: 201,
  }),
  changeMilestone: route("PUT /api/admin/milestones/:id", {
    who: "organiser",
    logAs: "Changed a milestone",
    summary: "Change a milestone. Whoever has met it keeps that",
    body: givenMilestone,
    gives: nothing,
  }),
  removeMilestone: route("DELETE /api/admin/milestones/:id", {
    who: "organiser",
    logAs: "Removed a milestone",
    summary: "Remove a milestone. Adding one with the same name and bot brings its verdicts back",
    gives: nothing,
  }),
  marks: route("GET /api/admin/marks", {
    who: "organiser",
    summary: "Each person's marks",
    gives: z.object({ milestones: z.array(milestoneShape), people: z.array(markedPersonShape) }),
  }),
  marksFile: route("GET /api/admin/downloads/marks", {
    who: "organiser",
    summary: "A row for each person, with name, team, group, and yes, late or no for each milestone",
    gives: "text/csv",
  }),
};
