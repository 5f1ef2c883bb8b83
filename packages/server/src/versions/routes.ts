import { z } from "zod";
import { statusShape } from "../accounts/routes";
import { count, id, next, paging, route, text, time } from "../http/route";

export const ratingShape = z
  .object({ elo: z.number(), low: z.number(), high: z.number() })
  .describe("With its 95% interval");

export const versionShape = z.object({
  id,
  number: id.describe("Counts its entrant's versions from 1"),
  status: z.enum(["checking", "accepted", "rejected"]),
  problem: z
    .string()
    .nullable()
    .describe("Why it was rejected: the compiler's words, or the crash. Or why its check waits"),
  warnings: z.string().nullable(),
  mainFile: z
    .object({ path: z.string(), reason: z.string() })
    .nullable()
    .describe("For a zip, the file in it that the bot starts from, and why that one"),
  parameters: z.array(z.object({ name: z.string(), default: z.number() })),
  fileName: z.string(),
  handedInBy: z
    .object({ name: z.string(), realName: z.string().nullable().describe("Only organisers get it") })
    .nullable()
    .describe("Null where that is the entry's own name, or they have been deleted"),
  bytes: count,
  receivedAt: time,
  isActive: z.boolean().describe("Whether it is its entrant's choice. Their status says whether it plays"),
  wins: count,
  draws: count,
  losses: count,
  rating: ratingShape.nullable(),
  provisional: z.boolean(),
});

export type VersionInfo = z.infer<typeof versionShape>;

export const VERSIONS = {
  upload: route("POST /api/versions", {
    who: "entrant",
    summary:
      "Hand in a source or a zip. What you have handed in before gives its version, and chooses it again",
    body: "file",
    gives: versionShape.extend({ isRepeat: z.boolean() }),
    status: 202,
  }),
  versions: route("GET /api/versions", {
    who: "signed-in",
    summary: "Your versions, newest first. The organiser names an entrant",
    query: z.object({ entrant: text.optional(), ...paging }),
    gives: z.object({
      versions: z.array(versionShape),
      next,
      status: statusShape.nullable(),
      playing: versionShape.nullable().describe("The version that `status` names, however old it is"),
    }),
  }),
  version: route("GET /api/versions/:id", {
    who: "signed-in",
    summary: "One of your versions",
    gives: versionShape,
  }),
  source: route("GET /api/versions/:id/source", {
    who: "signed-in",
    summary: "The bytes that were handed in",
    gives: "application/octet-stream",
  }),
  activate: route("POST /api/versions/:id/activate", {
    who: "entrant",
    summary: "Go back to one of your accepted versions",
    gives: versionShape,
  }),
};
