// The turn engine, as Arena's own packages share it. It is not public API and may change in any release, which
// is why those packages depend on one exact version of this one.

export { type BotSide, botSideOf, factsForBots } from "./define/bot-side";
export { checkLearnable, MOST_LEARNT_ACTIONS } from "./define/learnable";
export { everyValue } from "./define/values";
export { type Briefing, briefingFor, createBotContext } from "./play/briefing";
export { checkParams } from "./play/check-params";
export { playInProcess, untimedSeat } from "./play/in-process";
export { type BotOutput, LogBook, logEnd, withLogEnd } from "./play/log-book";
export { catchUp, checkSavedMatch, savedBefore } from "./play/match";
export { replaySoFar } from "./play/replay-so-far";
export {
  assembleReplay,
  bySeat,
  type Conditions,
  checkTurnAction,
  type MatchHistory,
  makeConditions,
  readAction,
  recordAction,
  SEATS,
  seatsToMove,
} from "./play/rules";
export { stepViews } from "./play/step-record";
export { allowedMs, type BotClock, ownTurnOf, spendableMs, UnenforcedClock } from "./play/time-left";
export { Forfeit, type Host, playTurns, type Referee, startBot } from "./play/turns";
export { formatWarning, warningsIn } from "./play/warnings";
export { type BotAnswer, Exchange } from "./protocol/exchange";
export {
  endLine,
  formatFaultLine,
  GRACE_MS,
  greetingLine,
  MAX_ANSWER_LENGTH,
  openingLines,
  parseFaultLine,
  splitFields,
  TIME_QUESTION,
  TURN_FIELD,
  turnLine,
  UNFORMATTED,
} from "./protocol/lines";
export { findCutTurns } from "./replay/log-cut";
export { privateReplay, withoutMessage } from "./replay/private";
export { readPicture } from "./replay/read-picture";
export { type BotFailure, faultWithoutLog, MAX_REPLAY_BYTES, WAITED } from "./replay/replay";
export { fields, holds, nullable, oneOf, optional, type ShapeCheck, text, whole } from "./replay/shape";
export { deriveNumber, deriveSeed, seededMathRandom, splitSeed } from "./seeds";
export { turnMs } from "./time-control";
