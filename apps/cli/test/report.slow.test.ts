import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withSiteLock } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, json, QUICK, run, start, until } from "./tournament-command";

const PLAY = [
  "tournament",
  "boulders",
  "random",
  "saver",
  "--rounds",
  "2",
  "--jobs",
  "1",
  "--out",
  "out",
  ...QUICK,
];

function siteReplays(folder) {
  const replays = join(folder, "site/replays");
  return readdirSync(replays).map((name) => readFileSync(join(replays, name), "utf8"));
}

test("a tournament and a report take turns with the site, and neither waits for ever", async () => {
  const cwd = folderWith();
  const out = join(cwd, "out");
  await json(cwd, PLAY);
  const standings = () => readFileSync(join(out, "standings.csv"), "utf8");
  const before = standings();
  const tournament = await withSiteLock(out, { waitMs: 0 }, async () => {
    const started = start(cwd, [...PLAY, "--rounds", "4"]);
    await until(() => started.output.stderr.includes("Saving results"));
    const refused = await run(cwd, ["report", "out"]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("still writing the site") });
    expect(standings()).toBe(before);
    return started;
  });
  const [played, reported] = await Promise.all([tournament.ended, run(cwd, ["report", "out"])]);
  expect([played.status, reported.status]).toEqual([0, 0]);
  expect(readFileSync(join(out, "matches.csv"), "utf8").trim().split("\n")).toHaveLength(5);
});

test("a site never shows a damaged replay, or one of a match that was played again", async () => {
  const trouble = join(folderWith({ trouble: "" }), "trouble");
  const source = bot(`existsSync(${JSON.stringify(trouble)}) ? view.noSuch.field : 1`);
  const cwd = folderWith({ "mine.js": `import { existsSync } from "node:fs";\n${source}` });
  const play = [...PLAY.with(3, "mine.js"), "--isolation", "process", "--replays", "all"];
  const crashes = () => siteReplays(join(cwd, "out")).map((script) => script.includes("TypeError"));
  await json(cwd, play);
  expect(crashes()).toEqual([true, true]);
  rmSync(trouble);
  await json(cwd, [...play, "--again-forfeits"]);
  expect(crashes()).toEqual([false, false]);

  const [file] = readdirSync(join(cwd, "out/replays"));
  writeFileSync(join(cwd, "out/replays", file), "");
  expect(await run(cwd, ["report", "out", "--out", "public"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(file),
  });
  expect(siteReplays(join(cwd, "public"))).toHaveLength(1);
});
