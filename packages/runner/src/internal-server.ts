// What the contest server and the command share with the runner, and is too heavy for ./internal.ts, which the command's
// launcher loads. It is not public API, and may change in any release.

export { isManyEntries } from "./commands/author/check-entries";
export { planStarter } from "./commands/author/starter";
export { checkRunOptions } from "./commands/run/check-options";
export { MAX_MATCHES, MAX_ROUNDS, MAX_STAGES } from "./commands/run/limits";
export { readOneBot } from "./entries/one-bot";
export { readOwnFiles, readSourceWithHelpers } from "./entries/own-files";
export { rulesOf } from "./formats/formats";
export type { LoadedGame } from "./games/load-game";
export { isSource } from "./languages/drivers";
export { isBotsFault } from "./languages/errors";
export { MAX_BOT_BYTES, MAX_BOTS } from "./system/limits";
