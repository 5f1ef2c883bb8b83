import { z } from "zod";
import { LANGUAGE_NAMES } from "../core/languages";
import { count, route, text, time } from "../http/route";

export const contestShape = z.object({
  title: z.string(),
  game: z.string(),
  gameTitle: z.string().describe("The game's name as people write it"),
  isScoreless: z.boolean().describe("Whether the game has only a winner. Every score is then 0"),
  turnName: z.string().describe("What the game calls a turn"),
  settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  time: z.object({ bankMs: z.number(), incrementMs: z.number() }).nullable(),
  memoryMb: count,
  isWasm: z.boolean().describe("Whether bots run as WebAssembly, where the clock counts work"),
  season: count.describe("Its number, from 1"),
  isSeasonOver: z.boolean().describe("Whether a later one has begun"),
  phase: z.enum(["open", "closed", "finals", "over"]).describe("Only an open contest takes uploads"),
  now: z.iso.datetime().describe("The server's clock, for a countdown"),
  deadline: time.nullable(),
  isClosed: z.boolean().describe("Whether the organiser has ended uploads, whatever the deadline"),
  freeze: time.nullable().describe("From then on, the ladder is shown as it stood"),
  isFrozen: z.boolean(),
  isPaused: z.boolean().describe("Whether the organiser, or trouble on the machine, has stopped play"),
  isPublic: z.boolean().describe("Whether anyone may see names, the ladder and matches without signing in"),
  isJoinable: z.boolean(),
  teamSize: count.describe("Above 1, entrants can make teams of up to so many"),
  notice: z.string().nullable().describe("Null for whoever may not see names"),
  languages: z.array(z.enum(LANGUAGE_NAMES)).describe("Those that can be handed in"),
  editorLanguages: z.array(z.enum(LANGUAGE_NAMES)).describe("Those of them that the playground has"),
  kits: z.array(z.object({ language: z.string(), ending: z.string(), file: z.string() })),
  hasPlayground: z.boolean().describe("Whether /playground/ has an editor"),
  limits: z.object({
    uploadBytes: count,
    uploadsPerMinute: count,
    nameLength: count,
    shortestPassword: count,
  }),
});

const invitationShape = z.object({
  url: z.string().describe("The address for the room"),
  joinCode: z.string().nullable().describe("Null while joining is closed"),
  qr: z.array(z.array(z.boolean())).describe("Rows of a QR code for the address and the code. True is dark"),
});

const toolsetShape = z.object({
  language: z.enum(LANGUAGE_NAMES),
  version: z.string().nullable().describe("Its compiler or runtime. Null if the server lacks that"),
  libraries: z.array(z.string()).describe("Those besides the standard one, each with its version"),
});

export type Toolset = z.infer<typeof toolsetShape>;
export type ContestInfo = z.infer<typeof contestShape>;
export type Invitation = z.infer<typeof invitationShape>;

export const ABOUT = {
  contest: route("GET /api/contest", {
    who: "anyone",
    summary: "The game, the phase, the deadline and the notice",
    gives: contestShape,
  }),
  languages: route("GET /api/languages", {
    who: "spectator",
    summary:
      "What builds and runs each language that is taken. It is empty if other machines play the matches",
    gives: z.object({ languages: z.array(toolsetShape) }),
  }),
  rules: route("GET /api/rules", {
    who: "anyone",
    summary: "The game's rules, if the contest has them",
    query: z.object({ page: text.optional().describe("A page that they link to") }),
    gives: z.object({ html: z.string().nullable() }),
  }),
  rulesPicture: route("GET /api/rules/pictures/:name", {
    who: "anyone",
    summary: "A picture that the rules show",
    gives: "image/*",
  }),
  kit: route("GET /api/kits/:ending", {
    who: "anyone",
    summary: "A starter bot with its kit",
    gives: "application/zip",
  }),
};

export const PROJECTOR = {
  invitation: route("GET /api/projector/:key", {
    who: "anyone",
    summary: "How to join, for whoever has the key of the projector's link",
    gives: invitationShape,
  }),
};
