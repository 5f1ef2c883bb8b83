import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { always, startContest, useContest, withDatabase } from "./support";

const PYTHON = "/api/drafts/python";

const contest = useContest();

const save = (member, text, base) => member.send("PUT", PYTHON, { text, base });

async function historyOf(member) {
  const { history } = await member.get(`${PYTHON}/history`);
  const read = async ({ id, reason }) => [reason, (await member.get(`${PYTHON}/history/${id}`)).text];
  return Promise.all(history.map(read));
}

/** What the playground is told of the account. */
async function accountInPlayground(member) {
  const script = String(await member.get("/playground/contest.js"));
  return JSON.parse(/\{.*\}/.exec(script)[0]).account;
}

test("a draft is its account's, to the last character, and of two editors neither loses a text", async () => {
  const { as, admin, dir } = contest;
  const [ada, bob] = [await as("ada"), await as("bob")];
  const odd = "# 二 \0 \ud800 \r\n";
  expect(await ada.get(PYTHON)).toEqual({ text: null, revision: 0 });
  expect((await save(ada, odd, 0)).json).toEqual({ revision: 1 });
  expect(await ada.get(PYTHON)).toEqual({ text: odd, revision: 1 });

  expect((await save(ada, "first", 1)).json).toEqual({ revision: 2 });
  for (const base of [0, 1, 3]) expect((await save(ada, "second", base)).status).toBe(409);
  expect((await save(ada, "first", 1)).status).toBe(409);
  expect(await historyOf(ada)).toEqual([["conflict", "second"]]);

  await admin.patch(`/api/admin/entrants/${ada.id}`, { name: "Ada L" });
  await admin.patch(`/api/admin/entrants/${bob.id}`, { name: "ada" });
  expect(await ada.get(PYTHON)).toEqual({ text: "first", revision: 2 });
  expect([await bob.get(PYTHON), await historyOf(bob)]).toEqual([{ text: null, revision: 0 }, []]);
  expect((await ada.send("GET", "/api/drafts/cobol")).json.error.message).toBe(
    'Drafts are in typescript, python or cpp, not "cobol".',
  );

  await admin.ask("DELETE", `/api/admin/entrants/${ada.id}`);
  const left = `SELECT count(*) FROM (SELECT account FROM drafts UNION ALL SELECT account FROM earlierDrafts) WHERE account = ${ada.id}`;
  expect(await withDatabase(dir, (database) => database.number(left))).toBe(0);
});

test("a draft or a history that is too large is refused, and nothing is dropped to make room", async () => {
  const ada = await contest.as("wordy");
  const largest = "\n".repeat(2 ** 20);
  expect((await save(ada, largest, 0)).status).toBe(200);
  expect((await save(ada, `${largest}#`, 1)).json.error.message).toBe(
    "This draft has 1,048,577 bytes, and the limit is 1,048,576.",
  );

  const keep = (letter) =>
    ada.send("POST", `${PYTHON}/history`, { text: letter.repeat(2 ** 20), reason: "open" });
  for (const letter of "abcdefghijklmnopa") expect((await keep(letter)).status).toBe(201);
  expect((await keep("q")).json.error.message).toMatch(/history is full, at 1,000 texts or 16 MB/);
  const { history } = await ada.get(`${PYTHON}/history`);
  expect(history).toHaveLength(16);
  await ada.ask("DELETE", `${PYTHON}/history/${history[0].id}`);
  expect((await keep("q")).status).toBe(201);
});

test("an older contest's entrants open the version that plays, and only they are sure of a browser's drafts", async () => {
  const dir = folderWith();
  cpSync("packages/server/test/fixtures/v1/contest", dir, { recursive: true });
  const { as, admin, visitor } = await startContest({ dir, playground: folderWith() });
  const zoe = await as("Zo\u00eb");
  expect(await zoe.get("/api/drafts/typescript")).toEqual({ text: always(2), revision: 0 });
  expect(await zoe.get(PYTHON)).toEqual({ text: null, revision: 0 });
  expect((await accountInPlayground(zoe)).language).toBe("typescript");
  await save(zoe, "pass", 0);

  await admin.patch(`/api/admin/entrants/${zoe.id}`, { name: "Z" });
  expect(await accountInPlayground(zoe)).toEqual({
    id: (await zoe.get("/api/me")).me.id,
    entry: String(zoe.id),
    page: "/#/account",
    language: "python",
    browserName: { name: "Zo\u00eb", isCertain: true },
  });
  expect((await accountInPlayground(await as("Zo\u00eb"))).browserName).toBeUndefined();
  expect((await accountInPlayground(await as("new"))).browserName).toEqual({ name: "new", isCertain: false });
  expect(await accountInPlayground(visitor)).toBeNull();
});
