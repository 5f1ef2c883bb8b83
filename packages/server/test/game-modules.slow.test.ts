import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { typescriptBot } from "../../runner/test/support";
import { script, startContest, until } from "./support";

/** Boulders as somebody's own module, with `code` run at its top and `members` laid over its rules. */
function moduleOf({ code = "", members = "" } = {}) {
  return `import fs from "node:fs";
import { BouldersBot } from "@arena/bot-sdk";
import built from ${JSON.stringify(boulders.module)};
const rules = built.default ?? built;
${code}
export const houseBots = { random: class extends BouldersBot { play() { return 1; } } };
export default { ...rules, ${members} };`;
}

const gameWith = (parts) => join(folderWith({ "game.ts": moduleOf(parts) }), "game.ts");

const untilAlert = ({ alerts }, code, words) =>
  until(async () => expect(await alerts()).toContainEqual({ code, message: expect.stringMatching(words) }));

/** A clock on which time flies, but only while something keeps writing this file. */
function flyingWhile(file) {
  let skippedMs = 0;
  return () => {
    if (existsSync(file)) skippedMs += 2000;
    rmSync(file, { force: true });
    return performance.now() + skippedMs;
  };
}

// These contests run in the test's own process, which would not outlive what ended the server.
test("rules that throw, exit or loop, and a timer that throws, end no server and reject no upload", async () => {
  const mood = join(folderWith({ mood: "" }), "mood");
  const looping = `${mood}-looping`;
  const game = gameWith({
    code: `const is = (name) => fs.readFileSync(${JSON.stringify(mood)}, "utf8") === name;
      require("node:timers").setInterval(() => { if (is("late")) throw new RangeError("from a timer"); }, 20).unref();`,
    members: `resolve(...all) {
      if (is("throw")) throw new TypeError("from the rules");
      if (is("exit")) process.exit(3);
      while (is("loop")) { fs.writeFileSync(${JSON.stringify(looping)}, ""); ${pause(5)} }
      return rules.resolve(...all);
    }`,
  });
  const contest = await startContest({
    game,
    time: "10+0",
    timing: { now: flyingWhile(looping), tickMs: 40, retryMs: 300, closingMs: 200, matchGraceMs: 40_000 },
  });
  const ada = await contest.as("ada");
  writeFileSync(mood, "throw");
  const version = await ada.upload(script(1));
  for (const [name, words] of [
    ["throw", /version 1 of ada: the game threw TypeError: from the rules/],
    ["exit", /version 1 of ada: .*cannot call process\.exit/],
    ["late", /version 1 of ada: .*game\.ts" threw RangeError: from a timer/],
    ["loop", /version 1 of ada: it was stopped after 60 seconds/],
  ]) {
    writeFileSync(mood, name);
    await untilAlert(contest, "checks", words);
  }
  writeFileSync(mood, "");
  expect((await ada.verdictOn(version)).status).toBe("accepted");
});

test("an upload that alone breaks its check is given up on, so that the finals need not wait for it", async () => {
  const looping = join(folderWith(), "looping");
  const contest = await startContest({
    game: boulders,
    time: "30+0",
    timing: { now: flyingWhile(looping), tickMs: 40, matchGraceMs: 0 },
  });
  const bot = typescriptBot(
    `for (;;) { fs.writeFileSync(${JSON.stringify(looping)}, ""); ${pause(5)} }`,
    'import fs from "node:fs";',
  );
  expect(await (await contest.as("ada")).handIn(bot)).toMatchObject({
    status: "rejected",
    problem: expect.stringMatching(/broke down 3 times, while other bots can be checked/),
  });
});

test.each([
  ["process.exit(3);", /game\.ts" threw .*cannot call process\.exit/, {}],
  ["for (;;);", /game\.ts" never finishes loading/, { readingMs: 300, closingMs: 0 }],
])("a module that does %s as it loads is refused", async (code, words, timing) => {
  await expect(startContest({ game: gameWith({ code }), timing })).rejects.toThrow(words);
});

test("other rules are refused: at the start, also of a folder that has them only in its replays, and later", async () => {
  const dir = folderWith();
  cpSync("packages/server/test/fixtures/v1/contest", dir, { recursive: true });
  const newer = { members: "rulesVersion: 2" };
  const game = gameWith(newer);
  const refusal =
    /played with version 1 of the rules, and now has uploads, so it cannot change to version 2 of/;
  await expect(startContest({ dir, game })).rejects.toThrow(refusal);

  writeFileSync(game, moduleOf());
  const contest = await startContest({ dir, game });
  writeFileSync(game, moduleOf(newer));
  await contest.resume();
  await untilAlert(
    contest,
    "ladder",
    /played with version 1 of the rules, and the module of boulders now has version 2/,
  );
  await contest.close();

  rmSync(join(dir, "replays"), { recursive: true });
  await expect(startContest({ dir, game })).rejects.toThrow(refusal);
});
