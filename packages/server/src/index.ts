/**
 * A live contest: accounts, uploads, a ladder, finals and their pages. {@link serveContest} is what `arena serve` runs.
 *
 * @module @arena/server
 */
export { type ContestFile, readContestFile } from "./contest-file";
export type { FinalsOptions, Quotas, ServerOptions } from "./options";
export { type ContestServer, serveContest } from "./serve";
