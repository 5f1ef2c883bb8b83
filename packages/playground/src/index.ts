/**
 * The playground's static files, for a server or a host of your own. This entry runs in Node.
 *
 * @module @arena/playground
 */
export { playgroundFolder, writePlayground } from "./node/files";
export { type GameScriptOptions, gameScript } from "./node/game-script";
