/**
 * A live contest: accounts, uploads, a ladder, finals and their pages. {@link serveContest} is what `arena serve` runs.
 *
 * @module @arena/server
 */

export type { FinalsOptions, Language, MilestoneOptions, Quotas, ServerOptions } from "./core/options";
export { type ContestFile, readContestFile } from "./options/contest-file";
export { type ContestServer, serveContest } from "./serve/serve";
