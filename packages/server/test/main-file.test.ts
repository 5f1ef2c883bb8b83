import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { zipOf } from "../../../test/support/zips";
import { withShownName } from "../src/versions/file-name";
import { always, startContest } from "./support";

test("a verdict names the file that plays, and speaks of files as their author named them", async () => {
  const ada = await (await startContest()).as("Ada");
  const starter = readFileSync(join(boulders.kits, "boulders/python/starter.py"));
  const kitWith = (mine) => zipOf({ "kit/bot.py": starter, "kit/mybot.ts": mine });
  const mainFile = {
    path: "mybot.ts",
    reason:
      "It was chosen because it is the only bot there. bot.py is the untouched starter, and does not count.",
  };
  expect(await ada.handIn(await kitWith(always(2)), "kit.zip")).toMatchObject({
    status: "accepted",
    mainFile,
  });
  expect(await ada.handIn(await kitWith(always("(")), "kit.zip")).toMatchObject({
    status: "rejected",
    mainFile,
  });
  expect(await ada.handIn(always("["), "my bot (2).ts")).toMatchObject({
    problem: expect.stringMatching(/^my bot \(2\)\.ts:\d/),
    mainFile: null,
  });
});

test.each([
  ["bot (1).py", 'File "bot.py" imports robot.py', 'File "bot (1).py" imports robot.py'],
  ["$& bot.py", "_bot.py:3", "$& bot.py:3"],
  ["bot (1)", "a bot must answer", "a bot must answer"],
])("for an upload called %s, %j reads %j", (shown, text, expected) => {
  expect(withShownName(text, shown)).toBe(expected);
});
