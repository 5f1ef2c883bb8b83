import { decodeText, describeThrown, InputError, quote } from "@arena/support/text";
import { MAX_REPLAY_BYTES, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay";
import {
  colour,
  fields,
  holds,
  listOf,
  nullable,
  number,
  oneOf,
  optional,
  recordOf,
  text,
  whole,
} from "./shape";

export const actionShape = holds(
  "a number or text",
  (value) => typeof value === "string" || Number.isFinite(value),
);
export const faultShape = nullable(
  fields({ kind: oneOf("crash", "timeout", "illegal"), turn: whole, message: text }),
);
export const settingsShape = recordOf(
  holds(
    "a number, a word, true or false",
    (value) => ["boolean", "string"].includes(typeof value) || Number.isFinite(value),
  ),
);
export const drawingShape = fields({
  turn: whole,
  shape: oneOf("square", "line", "label"),
  x: number,
  y: number,
  x2: optional(number),
  y2: optional(number),
  text: optional(text),
  color: optional(colour),
});

const playerShape = fields({
  name: text,
  score: number,
  fault: faultShape,
  hash: nullable(text),
  params: recordOf(number),
  opening: nullable(actionShape),
  actions: listOf(actionShape),
  clock: nullable(
    fields({ startupMs: number, usedMs: number, slowestMs: number, samples: listOf(listOf(number, 2)) }),
  ),
  log: listOf(fields({ turn: whole, text })),
  drawings: listOf(drawingShape),
});

const replayShape = fields({
  version: oneOf(REPLAY_VERSION),
  game: text,
  rulesVersion: whole,
  settings: settingsShape,
  seed: text,
  seeds: fields({ engine: whole, bots: listOf(whole, 2) }),
  time: nullable(fields({ bankMs: number, incrementMs: number })),
  turns: whole,
  winner: oneOf(0, 1, null),
  scoreless: optional(oneOf(true, false)),
  players: listOf(playerShape, 2),
});

function parseJson(source: string): unknown {
  if (source.trim() === "") throw new InputError("this is not an Arena replay: the file is empty.");
  try {
    return JSON.parse(source);
  } catch (error) {
    if (!source.trimStart().startsWith("{"))
      throw new InputError("this is not an Arena replay: it is not JSON.");
    // Text that stops inside an object has opened more braces than it has closed.
    const bare = source.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
    if (bare.split("{").length > bare.split("}").length) {
      throw new InputError("the replay is truncated: its JSON stops part-way. Copy or save it again.");
    }
    throw new InputError(`the replay is damaged: it is not valid JSON (${describeThrown(error)}).`);
  }
}

/**
 * Reads a replay file, in UTF-8 or UTF-16, and checks its form. {@link verifyReplay} checks it against the rules.
 *
 * @throws {@link InputError} naming the cause: not a replay, truncated, damaged, too large or too new.
 */
export function parseReplay(content: string | Uint8Array): Replay {
  if (typeof content !== "string" && !ArrayBuffer.isView(content))
    throw new InputError(`expected a replay's text or bytes, got ${quote(content)}.`);
  if (content.length > MAX_REPLAY_BYTES) {
    throw new InputError(`the replay is larger than the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MB.`);
  }
  const data = parseJson(decodeText(content));
  const { format, version } = Object(data);
  if (format !== REPLAY_FORMAT) {
    if (Array.isArray(Object(data).openings)) {
      throw new InputError(
        "this is a saved match, not a replay. Restore it, play it to its end, and call its toReplay().",
      );
    }
    throw new InputError(`this is not an Arena replay: it has no "format": "${REPLAY_FORMAT}".`);
  }
  if (typeof version === "number" && version > REPLAY_VERSION) {
    throw new InputError(
      `the replay has format version ${version}, which is newer than this release reads (${REPLAY_VERSION}). Upgrade Arena to open it.`,
    );
  }
  const problem = replayShape(data);
  if (problem) throw new InputError(`the replay is damaged: ${problem.slice(1)}.`);
  return data as Replay;
}
