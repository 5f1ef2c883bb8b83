import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zipOf } from "../../../test/support/zips";
import { typescriptBot } from "../../runner/test/support";
import { formOf } from "./client.mjs";
import { always, startContest, until } from "./support";

const quotas = { uploadsPerMinute: 100 };
const activeOf = async (member) =>
  (await member.get("/api/versions")).versions.filter(({ isActive }) => isActive).map(({ number }) => number);

test("a version is its own bytes, a broken one displaces nothing, and an earlier one can come back", async () => {
  const { dir, as, visitor } = await startContest({ quotas });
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
  expect(readdirSync(join(dir, "uploads"))).toHaveLength(2);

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
  expect((await visitor.get("/api/ladder")).standings).toMatchObject([{ name: "ada", version: second.id }]);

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
