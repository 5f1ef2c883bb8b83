// Runs Node programs without a shell, which Windows would need for `npm` and for anything in node_modules/.bin.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const manifestOf = (workspace) =>
  JSON.parse(readFileSync(join(ROOT, workspace, "package.json"), "utf8"));

/** The folders of the libraries that are published. The private ones are built into these. */
export const LIBRARIES = readdirSync(join(ROOT, "packages"))
  .map((name) => `packages/${name}`)
  .filter((folder) => existsSync(join(ROOT, folder, "package.json")) && !manifestOf(folder).private);

/** The folders of everything that is published. */
export const PUBLISHED = [...LIBRARIES, "apps/cli"];

/** The path of npm's own script. */
export const NPM = [
  process.env.npm_execpath,
  join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"),
  join(dirname(process.execPath), "../lib/node_modules/npm/bin/npm-cli.js"),
].find((path) => path?.endsWith("npm-cli.js") && existsSync(path));

/** Runs a script in the repository's root, and ends this process too if it fails. */
export function node(script, args = [], env = {}) {
  const options = { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, [script, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}
