import { execFile } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { manifestOf, PUBLISHED, ROOT } from "../../scripts/npm.mjs";
import { findProgram } from "../support/programs";

export { manifestOf, PUBLISHED, ROOT };

/** An empty npm project that lasts as long as the test file. */
export function emptyProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "arena-release-")));
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a script that reaches the npm registry. Others go without, since extra certificates triple Node's start-up. */
export const ONLINE = { NODE_EXTRA_CA_CERTS: process.env.ARENA_TEST_CERTIFICATES };

/** A user's environment: nothing in it leads back to the checkout. */
export function userEnvironment(variables = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_PATH|NODE_EXTRA_CA_CERTS|INIT_CWD|VITEST)/.test(name),
  );
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":");
  const quiet = { npm_config_audit: "false", npm_config_fund: "false", npm_config_prefer_offline: "true" };
  return { ...Object.fromEntries(inherited), PATH, ...quiet, ...variables };
}

/** Runs a shell script that must succeed, as a user would. */
export function sh(cwd, script, variables = {}) {
  const env = userEnvironment(variables);
  return new Promise((resolve, reject) => {
    execFile("bash", ["-e", "-c", script], { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}

/** The fenced code blocks of a Markdown text, or of the doc comments in a source. */
export function codeBlocks(path) {
  const raw = readFileSync(join(ROOT, path), "utf8");
  const text = path.endsWith(".md") ? raw : raw.replace(/^ +\*( |$)/gm, "");
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
}

/** What an installed command must do: start a bot in each language, and run a tournament with its pages. */
export async function expectWorkingCommand(project) {
  // The others go without npx, which takes longer than they do.
  const arena = "node_modules/.bin/arena";
  await sh(project, `for bot in one.ts two.cpp three.py; do ${arena} new toonsplat $bot; done`);
  const tournament =
    "npx --no arena tournament toonsplat one.ts two.cpp three.py random champion --rounds 1 --set ticks=30 --seed 1 --out results --json";
  const { standings } = JSON.parse(await sh(project, tournament));
  expect(standings.map(({ name, forfeits }) => [name, forfeits]).sort()).toEqual(
    ["champion", "one", "random", "three", "two"].map((name) => [name, 0]),
  );
  expect(standings.at(-1).name).toBe("random");

  const [replay] = readdirSync(join(project, "results/replays"), { recursive: true }).filter((name) =>
    name.endsWith(".json"),
  );
  await sh(project, `${arena} verify "$REPLAY"; ${arena} view "$REPLAY" --out replay.html`, {
    REPLAY: `results/replays/${replay}`,
  });
  await sh(project, `${arena} playground --out arena-playground`);
  const written = ["results/index.html", "replay.html", "arena-playground/python.js"];
  expect(written.filter((file) => !existsSync(join(project, file)))).toEqual([]);
}

/** What an installed `arena_env` in `folder` must do: the manual's sample, and a match against a TypeScript bot. */
export async function expectWorkingEnvironment(folder) {
  const [{ code }] = codeBlocks("docs/learning.md").filter(({ language }) => language === "python");
  writeFileSync(
    join(folder, "three.ts"),
    'import { BouldersBot } from "@arena/bot-sdk"; export default class extends BouldersBot { play() { return 3; } }',
  );
  const script = `${code}
with arena_env.make("boulders", "three.ts", reward="lead") as env:
    env.reset()
    print(env.step(1)[1])`;
  const variables = { GYMNASIUM: findProgram("gymnasium"), SCRIPT: script };
  expect(await sh(folder, '"$GYMNASIUM" -c "$SCRIPT"', variables)).toBe("(64, 10, 10) -1.0\n1.0\n");
}
