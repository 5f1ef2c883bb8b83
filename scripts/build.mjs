// Builds every package. It installs first if that has not been done since the lockfile last changed.
import { statSync } from "node:fs";
import { join } from "node:path";
import { NPM, node, ROOT } from "./npm.mjs";

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isPrepare = process.env.npm_lifecycle_event === "prepare";

// npm also runs `prepare` before every `npx arena` in this folder, which should not wait for a build.
if (isPrepare && process.env.npm_command === "exec" && changedAt("apps/cli/dist/arena.cjs") > 0)
  process.exit(0);

if (!isPrepare && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  node(NPM, ["ci", "--ignore-scripts", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"]);
}
node("node_modules/turbo/bin/turbo", ["run", "build", "--no-update-notifier"], {
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
});
