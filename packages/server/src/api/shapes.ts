// What the API sends. Every answer is parsed through its shape, so a field that is not listed here never leaves.
import type { Step } from "@arena/viewer/internal/show";
import { z } from "zod";

const id = z.int().positive();
const count = z.int().nonnegative();
const time = z.iso.datetime();

export const errorShape = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const rating = z
  .object({ elo: z.number(), low: z.number(), high: z.number() })
  .describe("With its 95% interval");

export const contestShape = z.object({
  title: z.string(),
  game: z.string(),
  turnName: z.string().describe("What the game calls a turn"),
  settings: z.record(z.string(), z.union([z.number(), z.boolean()])),
  time: z.object({ bankMs: z.number(), incrementMs: z.number() }).nullable(),
  memoryMb: count,
  phase: z.enum(["open", "closed", "finals", "over"]).describe("Only an open contest takes uploads"),
  now: time.describe("The server's clock, for a countdown"),
  deadline: time.nullable(),
  isClosed: z.boolean().describe("Whether the organiser has ended uploads, whatever the deadline"),
  freeze: time.nullable().describe("From then on, the ladder is shown as it stood"),
  isFrozen: z.boolean(),
  isPaused: z.boolean().describe("Whether the organiser, or trouble on the machine, has stopped play"),
  isPublic: z.boolean().describe("Whether anyone may see names, the ladder and matches without signing in"),
  isJoinable: z.boolean(),
  notice: z.string().nullable().describe("Null for whoever may not see names"),
  kits: z.array(z.object({ language: z.string(), ending: z.string(), file: z.string() })),
  hasPlayground: z.boolean().describe("Whether /playground/ has an editor"),
  limits: z.object({
    uploadBytes: count,
    uploadsPerMinute: count,
    nameLength: count,
    shortestPassword: count,
  }),
});

export const statusShape = z
  .object({
    kind: z.enum([
      "no-bot",
      "checking",
      "rejected",
      "playing",
      "sitting-out",
      "disqualified",
      "left-out",
      "finalist",
      "placed",
    ]),
    label: z.string().describe("A word or two, for a table"),
    tone: z.enum(["good", "plain", "bad"]),
    text: z.string().describe("Whole sentences, addressed to the entrant"),
    version: z.object({ id, number: id }).nullable().describe("The one that plays, or played, for them"),
    place: z
      .object({ rank: id, among: id, isShared: z.boolean() })
      .nullable()
      .describe("In the finals, once the podium has been shown"),
    mayHandIn: z.boolean().describe("Whether they can hand in, and switch versions"),
    isFileLost: z
      .boolean()
      .describe("Whether the server needs a version's file again, which it takes at any time"),
  })
  .describe("Where an entrant stands, in any phase");

export const meShape = z.object({
  id: z.string().describe("It stays through a rename, and no other contest has it"),
  name: z.string(),
  role: z.enum(["entrant", "organiser"]),
  isDisqualified: z.boolean(),
  status: statusShape.nullable(),
});

export const tokenShape = meShape.pick({ id: true, role: true }).extend({ token: z.string() });

export const MAX_DRAFT_BYTES = 2 ** 20;

export const draftLanguage = z.enum(["typescript", "python"]);

export const draftShape = z.object({
  text: z
    .string()
    .nullable()
    .describe("At revision 0, the version that plays if it is one file in this language, or else null"),
  revision: count.describe("0 until a draft is saved"),
});

export const earlierDraftShape = z.object({
  id,
  reason: z
    .enum(["starter", "open", "restore", "deletion", "conflict", "browser"])
    .describe("What took its place; or `browser`, if a browser still held it"),
  keptAt: time,
  bytes: count,
});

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
  bytes: count,
  receivedAt: time,
  isActive: z.boolean().describe("Whether it is its entrant's choice. Their status says whether it plays"),
  wins: count,
  draws: count,
  losses: count,
  rating: rating.nullable(),
  provisional: z.boolean(),
});

export const ladderShape = z.object({
  isFrozen: z.boolean(),
  matches: count.describe("Rated matches so far"),
  standings: z.array(
    z.object({
      rank: id,
      name: z.string(),
      isHouse: z.boolean(),
      description: z.string().optional().describe("What a house bot does"),
      version: id,
      versionNumber: id,
      matches: count.describe("Those behind its rating. With 0 it stands last, and its rating says nothing"),
      provisional: z.boolean(),
      rating,
    }),
  ),
});

const playerShape = z.object({
  name: z.string(),
  version: id,
  versionNumber: id,
  score: z.number(),
  fault: z
    .object({
      kind: z.enum(["crash", "timeout", "illegal"]),
      turn: z.int(),
      message: z.string().optional().describe("Only for its owner and the organiser"),
    })
    .nullable(),
});

export const matchKind = z.enum(["ladder", "challenge", "finals"]);

export const matchShape = z.object({
  id,
  kind: matchKind,
  endedAt: time,
  seed: z.string(),
  turns: count,
  winner: z.literal([0, 1]).nullable().describe("A place in `players`, or null for a draw"),
  players: z.array(playerShape).length(2),
  hasReplay: z.boolean(),
});

export const challengeShape = z.object({
  id,
  status: z.enum(["waiting", "done"]),
  match: id.nullable(),
});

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
  rating,
  nash: z.object({ weight: z.number(), rating: z.number() }).nullable(),
  share: z.number().optional(),
  buchholz: z.number().optional(),
});

export const finalsFormat = z.enum(["round-robin", "swiss", "knockout"]);

export const finalsShape = z.object({
  status: z.enum(["none", "running", "done"]),
  seedHash: z.string().describe("The SHA-256 of the seed, in hex, fixed before the finals"),
  seed: z.string().nullable().describe("Once all is revealed"),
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
  format: finalsFormat.nullable(),
  rounds: count.nullable(),
  finalists: z.array(z.string()).describe("By alphabet. It is empty while the last uploads are checked"),
  progress: z.object({ done: count, total: count }),
  standings: z.array(standingShape).describe("As far as revealed. The organiser gets them all"),
  isRevealed: z.boolean().describe("Whether the podium has been shown. The results site is then at /finals/"),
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

export const entrantShape = z.object({
  id,
  name: z.string(),
  joinedAt: time,
  status: statusShape,
  versions: count,
  activeVersion: id.nullable().describe("Null for an entrant with no working bot"),
  latest: versionShape.pick({ id: true, status: true, receivedAt: true }).nullable(),
  isDisqualified: z.boolean(),
  isFinalist: z.boolean().describe("Whether their active version is to play in the finals"),
});

export const invitationShape = z.object({
  url: z.string().describe("The address for the room"),
  joinCode: z.string().nullable().describe("Null while joining is closed"),
  qr: z.array(z.array(z.boolean())).describe("Rows of a QR code for the address and the code. True is dark"),
});

const finalsPlan = z.object({ format: finalsFormat, rounds: count, matches: count, seconds: count });

export const overviewShape = z.object({
  url: z.string(),
  projectorUrl: z.string(),
  joinCode: z.string(),
  isJoinable: z.boolean(),
  isPaused: z.boolean().describe("By the organiser"),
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

export const lookalikesShape = z.object({
  groups: z.array(
    z.object({
      reason: z
        .enum(["text", "moves"])
        .describe(
          "The same code, comments and spaces aside; or other code that made the same moves in its trial",
        ),
      members: z.array(z.object({ name: z.string(), isHouse: z.boolean() })),
    }),
  ),
});

export type ContestInfo = z.infer<typeof contestShape>;
export type Me = z.infer<typeof meShape>;
export type EntrantStatus = z.infer<typeof statusShape>;
export type SignedIn = z.infer<typeof tokenShape>;
export type DraftLanguage = z.infer<typeof draftLanguage>;
export type DraftInfo = z.infer<typeof draftShape>;
export type EarlierDraft = z.infer<typeof earlierDraftShape>;
export type VersionInfo = z.infer<typeof versionShape>;
export type LadderInfo = z.infer<typeof ladderShape>;
export type MatchInfo = z.infer<typeof matchShape>;
export type MatchKind = z.infer<typeof matchKind>;
export type FinalsInfo = z.infer<typeof finalsShape>;
export type FinalsFormat = z.infer<typeof finalsFormat>;
export type EntrantInfo = z.infer<typeof entrantShape>;
export type Invitation = z.infer<typeof invitationShape>;
export type Overview = z.infer<typeof overviewShape>;
export type Lookalikes = z.infer<typeof lookalikesShape>;
