// The runner's limits and single steps, which the command, the server, the cluster and learning share with it. It is not
// public API, and may change in any release.

export { buildCppText } from "./commands/author/build-text";
export { isManyEntries } from "./commands/author/check-entries";
export { prepareDebugging } from "./commands/author/debug";
export { planStarter } from "./commands/author/starter";
export { runUnitTests } from "./commands/author/unit-tests";
export { checkGame, type GameReport } from "./commands/inventor/check-game";
export { createGame } from "./commands/inventor/new-game";
export { withLiveBot } from "./commands/live";
export { checkRunOptions } from "./commands/run/options";
export { safeIsolation } from "./commands/run/safe-default";
export { readFilesToZip, readOwnFiles } from "./entries/own-files";
export { readOneBot } from "./entries/read-entries";
export { cannotPlayHere, sessionClosed, unknownBot } from "./execute/executor";
export {
  checkIsolation,
  ISOLATIONS,
  MAX_CONCURRENCY,
  MAX_MATCHES,
  MAX_ROUNDS,
  MAX_STAGES,
  MEMORY_MB,
  resolveConcurrency,
} from "./execute/limits";
export type { LiveBot, LiveMatch } from "./execute/live/live-bot";
export { rulesOf } from "./formats/formats";
export { EDITOR_PATHS } from "./games/editor-files";
export { RULES_LIMIT_MS, stoppingLoops } from "./games/guard";
export { hasGeneratedKit, isKitFile, PACKED_GAME_FOLDER, rulesPageFor } from "./games/kits";
export { type LoadedGame, loadGame, moduleHash } from "./games/load-game";
export { findPackedGame, packGame } from "./games/pack-game";
export { watchPictures } from "./games/watch-pictures";
export {
  cellsUnder,
  givenNameFirst,
  isPretendName,
  MAX_CLASS_LIST_BYTES,
  namesIn,
  parseClassList,
} from "./import/class-list";
export { describeLanguage, isSource, languageOf } from "./languages/drivers";
export { isBotsFault } from "./languages/errors";
export { writeReplay } from "./results/replay-files";
export { withSiteLock } from "./results/store/folder";
export { writeCsv } from "./results/stored";
export { SDK_SOURCE } from "./system/bundles/source-maps";
export { addClang, hasClang } from "./system/clang-package";
export { MAX_BOT_BYTES, MAX_BOTS } from "./system/limits";
export { programPath } from "./system/program-files";
export { wasmVersion } from "./system/wasm-version";
