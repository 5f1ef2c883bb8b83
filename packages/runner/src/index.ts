/**
 * Builds and hosts bots, plays matches and tournaments, and stores results. It names no game: each is handed to
 * it as plain data.
 *
 * @module @arena/runner
 */

export type { GamePackage, GameSource, HouseBot } from "@arena/game";
export type {
  ClockSummary,
  ForfeitSummary,
  Format,
  LeftOut,
  MatchRecord,
  Meeting,
  Pairing,
  PassedOver,
  Qualifier,
  Reason,
  StageSummary,
  Standing,
  Tie,
  TournamentResult,
} from "@arena/game/internal/results";
export { type CheckOptions, type CheckReport, type CheckStep, checkBot } from "./commands/author/check";
export {
  type CheckEntriesOptions,
  checkEntries,
  type EntrantCheck,
  type EntriesReport,
} from "./commands/author/check-entries";
export { type RerunOptions, type RerunResult, rerunBot } from "./commands/author/rerun";
export { createStarter, type StarterOptions, type StarterResult } from "./commands/author/starter";
export { compareBots } from "./commands/compare/compare";
export type { CompareOptions, CompareProgress, CompareResult } from "./commands/compare/options";
export { type MatchOptions, runMatch } from "./commands/match";
export type { RunOptions } from "./commands/run/options";
export {
  type OpenSession,
  openSession,
  type SessionOptions,
  type SnapshotOptions,
  snapshotBot,
} from "./commands/session";
export type { TournamentOptions, TournamentProgress } from "./commands/tournament/options";
export { readTournamentFile, type TournamentFile } from "./commands/tournament/options";
export { runTournament } from "./commands/tournament/tournament";
export type { TuneProgress } from "./commands/tune/search";
export { type TunedParameter, type TuneOptions, type TuneResult, tuneBot } from "./commands/tune/tune";
export type {
  Acceptance,
  AddOptions,
  Executor,
  Isolation,
  OpenOptions,
  Rejection,
  Session,
  SessionConfig,
  Verdict,
} from "./execute/executor";
export { localExecutor } from "./execute/local-session";
export type { Scheduler, Stage, TournamentSoFar } from "./formats/scheduler";
export { type ImportOptions, type ImportResult, importEntries } from "./import/import";
export type { ImportedEntrant } from "./import/judge-entrant";
export type { Snapshot } from "./languages/snapshot";
export type { Job, JobPlayer, JobResult } from "./processes/job";
export type { ReplayPolicy } from "./results/plan";
export { readReplay } from "./results/replay-files";
export { readResults, type StoredResults } from "./results/stored";
