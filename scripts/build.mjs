// Builds every package. It installs first if that has not been done since the lockfile last changed.
import { statSync } from "node:fs";
import { join } from "node:path";
import { NPM, node, ROOT } from "./npm.mjs";

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// `prepare` is the last step of an installation.
if (
  process.env.npm_lifecycle_event !== "prepare" &&
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")
) {
  node(NPM, ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}
node("node_modules/turbo/bin/turbo", ["run", "build", "--no-update-notifier"], {
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
});
