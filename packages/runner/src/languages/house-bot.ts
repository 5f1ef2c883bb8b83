import { BUNDLE, javascript } from "./javascript/driver";
import { makeSnapshot, type Snapshot } from "./snapshot";

/** A house bot is a JavaScript bot that comes bundled. */
export function snapshotHouseBot(code: string): Snapshot {
  const files = { [BUNDLE]: Buffer.from(code) };
  return makeSnapshot(javascript.name, { main: BUNDLE, files, ownsFolder: false, usesKit: true }, []);
}
