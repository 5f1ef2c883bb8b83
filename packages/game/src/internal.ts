// The turn engine, as Arena's own packages share it. It is not public API and may change in any release, which
// is why those packages depend on one exact version of this one.
export { type BotOutput, LogBook, logEnd, withLogEnd } from "./play/log-book";
export { replaySoFar } from "./play/replay-so-far";
export {
  assembleReplay,
  bySeat,
  type Conditions,
  type MatchRecord,
  readAction,
  recordAction,
  SEATS,
} from "./play/rules";
export { allowedMs, spendableMs, UnenforcedClock } from "./play/time-left";
export { type BotFailure, type Host, playTurns, type Referee, startBot } from "./play/turns";
export { formatWarning, warningsIn } from "./play/warnings";
export {
  endLine,
  greetingLine,
  isTimeQuestion,
  MAX_ANSWER_LENGTH,
  openingLines,
  splitFields,
  TIME_QUESTION,
  timeLine,
} from "./protocol/lines";
export { findCutTurns } from "./replay/log-cut";
export { privateReplay, withoutMessage } from "./replay/private";
export { readPicture } from "./replay/read-picture";
export { faultWithoutLog, MAX_REPLAY_BYTES } from "./replay/replay";
export { fields, holds, nullable, oneOf, optional, type Shape, text, whole } from "./replay/shape";
export { deriveNumber, deriveSeed, seededMathRandom, splitSeed } from "./seeds";
export { turnMs } from "./time-control";
