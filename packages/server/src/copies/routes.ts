import { z } from "zod";
import { count, id, queryId, route, time } from "../http/route";

const entryShape = z.object({ name: z.string(), version: id });
const share = z.number().min(0).max(1);
const sideShape = entryShape.extend({
  share: share.describe("The part of its own code that the other has too"),
});
const score = share.describe("The larger of the two shares");

const copiesShape = z.object({
  compared: count.describe("How many entries were read"),
  pairs: z
    .array(z.object({ score, sharedTokens: count, entries: z.array(sideShape).length(2) }))
    .describe("The highest score first. Each entry is paired only with the few that are most like it"),
  starters: z.array(entryShape).describe("Unchanged starters"),
  tooShort: z.array(entryShape).describe("Entries with too little source code of their own to compare"),
  tooLong: z.array(entryShape).describe("Entries of which only a part was read"),
  unread: z.array(entryShape).describe("Entries whose files are missing or damaged"),
});

const markShape = z.object({
  start: count.describe("In UTF-16 code units"),
  end: count,
  passage: id
    .nullable()
    .describe("The same in both entries. Null for a table, and for the starter's and the kit's code"),
});

const comparisonShape = z.object({
  score,
  passages: count,
  entries: z
    .array(
      sideShape.extend({
        receivedAt: time,
        files: z.array(z.object({ path: z.string(), text: z.string(), marks: z.array(markShape) })),
      }),
    )
    .length(2),
});

export type CopiesInfo = z.infer<typeof copiesShape>;
export type Comparison = z.infer<typeof comparisonShape>;
export type ComparisonReply = z.input<typeof comparisonShape>;
export type Mark = z.infer<typeof markShape>;

export const COPIES = {
  copies: route("GET /api/admin/copies", {
    who: "organiser",
    summary: "Pairs of active versions that share code, apart from the starter's and the kit's",
    gives: copiesShape,
  }),
  comparison: route("GET /api/admin/copies/:id", {
    who: "organiser",
    summary: "The sources of two versions, with the passages that they share",
    query: z.object({ other: queryId.describe("The other version's id") }),
    gives: comparisonShape,
  }),
};
