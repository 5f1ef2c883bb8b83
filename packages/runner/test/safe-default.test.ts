import { existsSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkEntries, runTournament } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { zipOf } from "../../../test/support/zips";
import { SHORT, typescriptBot, withEnv } from "./support";

/** Says whether a bot that tries to could write beside the entries, and gives the notices. */
async function run(command, entries, options = {}) {
  const outside = join(folderWith(), "written");
  const bot = typescriptBot(
    `try { require("fs").writeFileSync(${JSON.stringify(outside)}, ""); } catch {} return 1;`,
  );
  const cwd = folderWith({ "class/a.ts": bot, "class/b.ts": bot, "c.zip": await zipOf({ "bot.ts": bot }) });
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  await command({ game: boulders, settings: SHORT, rounds: 1, jobs: 1, cwd, entries, onNotice, ...options });
  return { escaped: existsSync(outside), notices: notices.join("\n") };
}

test.each([
  ["a folder of bots", runTournament, ["class"]],
  ["a pattern", runTournament, ["class/*.ts"]],
  ["a zip", runTournament, ["c.zip", "random"]],
  ["a folder that is checked", checkEntries, ["class"]],
])("%s is confined without being asked", async (_, command, entries) => {
  expect(await run(command, entries)).toEqual({
    escaped: false,
    notices: expect.stringContaining("are confined"),
  });
});

test("without bubblewrap, it is confined as WebAssembly", async () => {
  const result = await withEnv({ PATH: "" }, () => run(runTournament, ["class"]));
  expect(result).toEqual({ escaped: false, notices: expect.stringContaining("confined as WebAssembly") });
});

test("files that are named one by one, and a level that is asked for, are left as they are", async () => {
  expect(await run(runTournament, ["class/a.ts", "class/b.ts"])).toEqual({ escaped: true, notices: "" });
  const asked = await run(runTournament, ["class"], { isolation: "process" });
  expect(asked).toEqual({ escaped: true, notices: "These bots run with your user's rights." });
});
