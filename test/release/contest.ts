import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { runWholeContest } from "../../packages/server/test/pages/whole-contest.mjs";
import { findProgram, testWith } from "../support/programs";
import { userEnvironment } from "./support";

export const contestTest = testWith("chromium", "bubblewrap", "python", "compiler");

/** What an installed `arena serve` must do: a whole contest, through its pages. */
export async function expectWorkingContest(project, game, setting) {
  const adminPassword = "the organiser's own";
  writeFileSync(join(project, "cup.toml"), `game = "${game}"\nhouse-bots = ["random"]\nfinals.rounds = 2`);
  const server = spawn(
    join(project, "node_modules/.bin/arena"),
    ["serve", "cup.toml", "--set", setting, "--jobs", "1", "--port", "0", "--json"],
    {
      cwd: project,
      env: userEnvironment({ ARENA_ADMIN_PASSWORD: adminPassword }),
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void server.kill("SIGKILL"));
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  onTestFinished(() => browser.close());

  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  expect(await runWholeContest(browser, { ...JSON.parse(line), adminPassword })).toHaveLength(3);
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
}
