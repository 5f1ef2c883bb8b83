import { basename } from "node:path";
import { firstSourceLine, readSourceMap } from "../../system/bundles/source-maps";

/** A thread that is inside one long call of native code never pauses. */
const PATIENCE_MS = 2000;

/** The file and line of a game's source at which the playing thread is stuck. It pauses that thread for good. */
export function findStuckPlace(gameFile: string): Promise<string | undefined> {
  const map = readSourceMap(gameFile);
  if (!map || !process.features.inspector) return Promise.resolve(undefined);
  const { Session }: typeof import("node:inspector") = require("node:inspector");
  const session = new Session();
  const scripts = new Set<string>();
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, undefined);
    session.on("Debugger.scriptParsed", ({ params }) => {
      if (params.url.endsWith(basename(gameFile))) scripts.add(params.scriptId);
    });
    session.on("Debugger.paused", ({ params }) => {
      const frames = params.callFrames
        .map(({ location }) => location)
        .filter(({ scriptId }) => scripts.has(scriptId))
        .map(({ lineNumber, columnNumber = 0 }) => ({ line: lineNumber, column: columnNumber }));
      resolve(firstSourceLine(map, frames));
    });
    session.connectToMainThread();
    session.post("Debugger.enable");
    session.post("Debugger.pause");
  });
}
