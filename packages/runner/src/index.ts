/**
 * Builds and hosts bots, plays matches and tournaments, and stores results. It names no game: each is handed to
 * it as plain data.
 *
 * @module @arena/runner
 */
export { type CheckOptions, type CheckReport, type CheckStep, checkBot } from "./author/check";
export { type DebugCommand, type DebugOptions, prepareDebugging } from "./author/debug";
export { type RerunOptions, type RerunResult, rerunBot } from "./author/rerun";
export { createStarter, type StarterOptions, type StarterResult } from "./author/starter";
export { runUnitTests, type UnitTestOptions } from "./author/unit-tests";
export { compareBots } from "./compare/compare";
export type { CompareOptions, CompareProgress, CompareResult } from "./compare/options";
export type { Language, Snapshot } from "./entries/snapshot";
export type { Contest, Executor, Isolation, Job, JobPlayer, JobResult, Session } from "./execute/executor";
export { localExecutor } from "./execute/local";
export type { GamePackage, GameSource, HouseBot } from "./games/game-package";
export { type GameInfo, inspectGame } from "./games/load-game";
export { type MatchOptions, runMatch } from "./match";
export { readReplay, writeReplay } from "./replay-files";
export type { LeftOut, PassedOver, RunOptions } from "./run-options";
export type { Meeting, Scheduler, Stage, TournamentSoFar } from "./schedule/scheduler";
export { readTournamentFile, type TournamentFile } from "./tournament/file";
export type { ReplayPolicy, TournamentOptions, TournamentProgress } from "./tournament/options";
export type {
  ClockSummary,
  ForfeitSummary,
  Format,
  MatchRecord,
  Pairing,
  Standing,
  Tie,
  TournamentResult,
} from "./tournament/result";
export { runTournament } from "./tournament/run";
export { readResults, type StoredResults, writeCsv } from "./tournament/stored";
export type { TunedParameter, TuneOptions, TuneProgress, TuneResult } from "./tune/options";
export { tuneBot } from "./tune/tune";
