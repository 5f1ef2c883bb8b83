import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { follow, PASSWORD, Room, row, section, sees } from "../../packages/server/test/pages/people.mjs";
import { visit } from "../../packages/server/test/support";
import { findProgram, testWith } from "../support/programs";
import { until } from "../support/until";
import { userEnvironment } from "./support";

export const contestTest = testWith("chromium", "bubblewrap", "python");

/**
 * What an installed `arena serve` must do: use each of the files that come with it, from its kits, threads and pages to
 * the finals' site. What the pages do is tested in the server's own package.
 */
export async function expectWorkingContest(project, game, setting) {
  const file = `game = "${game}"\ndir = "cup"\nhouse-bots = ["random"]\nfinals.rounds = 2`;
  writeFileSync(join(project, "cup.toml"), file);
  const server = spawn(
    join(project, "node_modules/.bin/arena"),
    ["serve", "cup.toml", "--set", setting, "--jobs", "1", "--port", "0", "--json"],
    {
      cwd: project,
      env: userEnvironment({ ARENA_ADMIN_PASSWORD: PASSWORD }),
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void server.kill("SIGKILL"));
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const { url, joinCode } = JSON.parse(line);
  const { admin, as, pause, resume, playFinals, download } = await visit({
    localUrl: url,
    dir: join(project, "cup"),
  });

  await pause();
  for (const ending of ["py", "ts"]) {
    const entrant = await as(ending);
    const verdict = await entrant.handIn(await entrant.get(`/api/kits/${ending}`), "kit.zip");
    expect(verdict).toMatchObject({ status: "accepted" });
  }
  await resume();
  await until(async () => expect((await admin.get("/api/matches")).matches).not.toEqual([]));
  await pause();

  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  onTestFinished(() => browser.close());
  const room = new Room(browser, url);
  const page = await room.join("Ada", joinCode);
  await follow(page, "Ladder");
  await row(page, "py").waitFor();
  await follow(page, "Rules");
  await sees(page, game === "boulders" ? "dynamite" : "botlet");
  await page.goto(`${url}/playground/`);
  await page.getByRole("button", { name: "Hand in" }).waitFor();

  await resume();
  expect((await playFinals()).standings).toHaveLength(2);
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  await page.goto(`${url}/finals/`);
  await sees(section(page, "Standings"), "py");
  await room.leave();
  expect(Object.keys(await download("backup"))).toContain("contest.db");
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
}
