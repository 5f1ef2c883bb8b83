import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { zipOf } from "../../../test/support/zips";
import { typescriptBot } from "../../runner/test/support";
import { withShownName } from "../src/versions/file-name";
import { formOf } from "./client.mjs";
import { always, startContest, until, useContest } from "./support";

const contest = useContest({ quotas: { uploadsPerMinute: 100 } });
const activeOf = async (member) =>
  (await member.get("/api/versions")).versions.filter(({ isActive }) => isActive).map(({ number }) => number);

test("a version is its own bytes, a broken one displaces nothing, and an earlier one can come back", async () => {
  const { dir, as, visitor } = contest;
  const stored = () => readdirSync(join(dir, "uploads")).length;
  const before = stored();
  const ada = await as("ada");
  const first = await ada.handIn(always(1));
  expect(first).toMatchObject({ number: 1, status: "accepted", problem: null, provisional: true });
  const second = await ada.handIn(always(2).replace("play(", "Init() {}\n  play("));
  expect(second).toMatchObject({
    status: "accepted",
    warnings: expect.stringContaining("its Init() is not called by a match. Did you mean init()?"),
  });

  const zipped = await zipOf({ "mine/bot.ts": always(1), "mine/.DS_Store": "clutter" });
  for (const [content, name] of [
    [always(1), "bot (1).ts"],
    [zipped, "mine.zip"],
  ])
    expect(await ada.upload(content, name)).toMatchObject({ id: first.id, isRepeat: true, isActive: true });
  expect(stored() - before).toBe(2);

  const broken = [
    ["bot.ts", typescriptBot("return (;"), /bot\.ts:4/],
    [
      "bot.ts",
      typescriptBot('if (view.game > 2) throw new Error("a\\0b spilt tea"); return 1;'),
      /game 3.*spilt tea.*bot\.ts:4/s,
    ],
    ["bot.ts", typescriptBot("return -1;"), /forfeited its trial match on game 0/],
    ["bot.ts", `import "../../contest.db";\n${always(1)}`, /contest\.db/],
    ["essay.docx", "words", /essay\.docx/],
    ["bot.zip", "no zip at all", /bot\.zip/],
  ];
  for (const [name, content, words] of broken) {
    const { id, status, problem } = await ada.handIn(content, name);
    expect.soft([status, problem]).toEqual(["rejected", expect.stringMatching(words)]);
    expect.soft(problem).not.toContain(dir);
    expect((await ada.send("POST", `/api/versions/${id}/activate`)).code).toBe("no-bot");
  }
  expect(await activeOf(ada)).toEqual([1]);

  await ada.post(`/api/versions/${second.id}/activate`);
  expect(await activeOf(ada)).toEqual([2]);
  const { standings } = await visitor.get("/api/ladder");
  expect(standings.filter(({ name }) => name === "ada")).toMatchObject([{ version: second.id }]);

  const newest = await ada.get("/api/versions?limit=5");
  const oldest = await ada.get(`/api/versions?limit=5&before=${newest.next}`);
  expect([...newest.versions, ...oldest.versions].map(({ number }) => number)).toEqual([
    8, 7, 6, 5, 4, 3, 2, 1,
  ]);
  expect(oldest.next).toBeNull();
});

test("the deadline ends uploads and going back, and can be moved", async () => {
  const { as, admin, visitor } = await startContest({ deadline: new Date(Date.now() - 1000) });
  const ada = await as("ada");
  const upload = async () => (await ada.send("POST", "/api/versions", formOf("notes", "notes.txt"))).code;
  const phase = async () => (await visitor.get("/api/contest")).phase;
  expect([await phase(), await upload()]).toEqual(["closed", "closed"]);
  await admin.patch("/api/admin", { deadline: "2999-01-01T01:00:00+01:00" });
  expect([await phase(), await upload()]).toEqual(["open", 202]);
  expect((await visitor.get("/api/contest")).deadline).toBe("2999-01-01T00:00:00.000Z");

  const topics = [];
  await visitor.listen((topic) => topics.push(topic));
  await admin.patch("/api/admin", { deadline: new Date(Date.now() + 100).toISOString() });
  await until(async () => expect([await phase(), topics.at(-1)]).toEqual(["closed", "contest"]));
  expect(await upload()).toBe("closed");
});

test("a verdict names the file that plays, and speaks of files as their author named them", async () => {
  const ada = await contest.as("kit user");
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
