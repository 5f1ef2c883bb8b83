// What the command's launcher needs before the rest of the runner is loaded. It is not public API.

export { startSpareProcess } from "./execute/start-pool-process";
export { cacheFolder } from "./system/cache-folder";
