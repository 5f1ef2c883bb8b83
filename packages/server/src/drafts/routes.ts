import { z } from "zod";
import { count, id, nothing, route, text, time } from "../http/route";

export const MAX_DRAFT_BYTES = 2 ** 20;
/** JSON may spell one byte with six. */
const DRAFT_JSON_BYTES = 6 * MAX_DRAFT_BYTES + 1024;

export const draftLanguage = z.enum(["typescript", "python", "cpp"]);

const draftShape = z.object({
  text: z
    .string()
    .nullable()
    .describe("At revision 0, the version that plays if it is one file in this language, or else null"),
  revision: count.describe("0 until a draft is saved"),
});

const earlierDraftShape = z.object({
  id,
  reason: z
    .enum(["starter", "open", "restore", "deletion", "conflict", "browser"])
    .describe("What took its place; or `browser`, if a browser still held it"),
  keptAt: time,
  bytes: count,
});

const entry = text
  .optional()
  .describe(
    "The playground's id of the entry that it was typed for. If you have left that, only you see the text",
  );

const buildShape = z.object({
  module: z
    .string()
    .nullable()
    .describe("A module for the editor, gzipped and in base64. Null if the text does not build"),
  messages: z.string().describe("Why it does not build, or else the compiler's warnings"),
});

export type DraftBuild = z.infer<typeof buildShape>;
export type DraftLanguage = z.infer<typeof draftLanguage>;
export type DraftInfo = z.infer<typeof draftShape>;
export type EarlierDraft = z.infer<typeof earlierDraftShape>;

export const DRAFTS = {
  draft: route("GET /api/drafts/:language", {
    who: "signed-in",
    summary: "Your draft in typescript, python or cpp",
    gives: draftShape,
  }),
  saveDraft: route("PUT /api/drafts/:language", {
    who: "signed-in",
    summary:
      "Save your draft. If it has changed since `base`, this gives 409, and the text goes to the history",
    body: z.object({
      text,
      base: z.int("expected a whole number").nonnegative().describe("The revision that was edited, or 0"),
      baseHash: z
        .int("expected a whole number")
        .optional()
        .describe(
          "The playground's hash of that revision's text, since a restored backup uses numbers again",
        ),
      entry,
    }),
    maxBytes: DRAFT_JSON_BYTES,
    gives: draftShape.pick({ revision: true }),
  }),
  buildDraft: route("POST /api/builds", {
    who: "signed-in",
    summary: "Build one file of C++ as WebAssembly, for the editor to run. Nothing is saved",
    body: z.object({ text }),
    maxBytes: DRAFT_JSON_BYTES,
    gives: buildShape,
  }),
  draftHistory: route("GET /api/drafts/:language/history", {
    who: "signed-in",
    summary: "The texts that your draft has replaced, newest first",
    gives: z.object({ history: z.array(earlierDraftShape) }),
  }),
  keepDraft: route("POST /api/drafts/:language/history", {
    who: "signed-in",
    summary: "Add a text to the history, before you replace it",
    body: z.object({ text, reason: earlierDraftShape.shape.reason, entry }),
    maxBytes: DRAFT_JSON_BYTES,
    gives: nothing,
    status: 201,
  }),
  earlierDraft: route("GET /api/drafts/:language/history/:id", {
    who: "signed-in",
    summary: "One text of the history",
    gives: z.object({ text: z.string() }),
  }),
  deleteEarlierDraft: route("DELETE /api/drafts/:language/history/:id", {
    who: "signed-in",
    summary: "Delete one text of the history",
    gives: nothing,
  }),
};
