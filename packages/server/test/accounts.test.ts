import { createHash, scryptSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { expect, test } from "vitest";
import { Guesses } from "../src/accounts/passwords";
import { Client, formOf } from "./client.mjs";
import { JOIN_CODE, startContest, withDatabase } from "./support";

const PASSWORD = "caf\u00e9 au lait";

const nameOf = async (url, token) => (await new Client(url, token).get("/api/me")).me?.name;
const cookiesOf = ({ headers }) => headers.getSetCookie().map((line) => line.split(";")[0]);

function askToJoin({ visitor }, name, changes = {}) {
  return visitor.send("POST", "/api/accounts", { name, password: PASSWORD, joinCode: JOIN_CODE, ...changes });
}

test("only hashes are stored, and a token ends at sign-out, a change of password, or a reset", async () => {
  const contest = await startContest();
  const { url, dir, visitor, admin } = contest;
  const signIn = (password) => visitor.send("POST", "/api/sessions", { name: " ADA ", password });
  const first = (await askToJoin(contest, "Ada", { joinCode: " OPEN sesa me" })).json.token;
  const second = (await signIn(PASSWORD.normalize("NFD"))).json.token;

  const { id } = await contest.as("Ada");

  await new Client(url, first).ask("DELETE", "/api/sessions");
  expect([await nameOf(url, first), await nameOf(url, second)]).toEqual([undefined, "Ada"]);

  const change = { oldPassword: PASSWORD, password: "another one" };
  const { token: third } = await new Client(url, second).post("/api/me/password", change);
  expect([await nameOf(url, second), await nameOf(url, third)]).toEqual([undefined, "Ada"]);

  const page = await new Client(url, third).listen(() => {});
  const fresh = await admin.post(`/api/admin/entrants/${id}/password`);
  await page.ended;
  expect(await nameOf(url, third)).toBeUndefined();
  const last = (await signIn(fresh.password)).json.token;

  await contest.close();
  const files = readdirSync(dir).filter((name) => name.startsWith("contest.db"));
  const stored = Buffer.concat(files.map((name) => readFileSync(join(dir, name))));
  expect(stored.includes(createHash("sha256").update(last).digest("hex"))).toBe(true);
  expect([PASSWORD, fresh.password, last].filter((secret) => stored.includes(secret))).toEqual([]);
});

test("unless a cost is passed in, a password is hashed at one that OWASP gives", async () => {
  const { dir } = await startContest({ adminPassword: PASSWORD, passwordCost: undefined });
  const { password } = await withDatabase(dir, (db) => db.get("SELECT * FROM people WHERE name = 'admin'"));
  const [scheme, cost, salt, key] = password.split("$");
  expect([scheme, cost]).toEqual(["scrypt", "32768,8,3"]);
  expect(key).toBe(scryptSync(PASSWORD, salt, 32, { N: 32768, r: 8, p: 3, maxmem: 2 ** 26 }).toString("hex"));
});

test("a sign-in ends with the browser unless it is to stay, and is good only for its own account's pages", async () => {
  const contest = await startContest();
  const { visitor, dir } = contest;
  const { id } = (await askToJoin(contest, "ada")).json;
  const signIn = (name, more) => visitor.send("POST", "/api/sessions", { name, password: PASSWORD, ...more });
  const lifeOf = async (stay) => {
    const { headers } = await signIn("ada", { stay });
    const { expiresAt } = await withDatabase(dir, (db) =>
      db.get("SELECT * FROM sessions ORDER BY rowid DESC"),
    );
    const cookies = headers.getSetCookie().map((line) => /Max-Age=\d+|Expires/.exec(line)?.[0]);
    return [Math.round((expiresAt - Date.now()) / 3_600_000), ...new Set(cookies)];
  };
  expect(await lifeOf(false)).toEqual([12, undefined]);
  expect(await lifeOf(undefined)).toEqual([60 * 24, undefined]);
  expect(await lifeOf(true)).toEqual([60 * 24, "Max-Age=5184000"]);

  const [ada, bob] = [await contest.as("ada"), await contest.as("bob")];
  await contest.admin.patch(`/api/admin/entrants/${ada.id}`, { name: "Ada L" });
  const handIn = async (member, page) =>
    (await member.send("POST", "/api/versions", formOf("essay", "a.txt"), { "Arena-Account": page })).code;
  expect([await handIn(bob, id), await handIn(bob, "nobody"), await handIn(ada, id)]).toEqual([
    "other-account",
    "other-account",
    202,
  ]);

  // A stranger cannot tell who has joined.
  const [known, unknown] = [await signIn("bob"), await signIn("cy")];
  expect((await signIn("Ada L", { password: "a guess" })).json).toEqual(unknown.json);
  expect(known.json).toEqual(unknown.json);
});

test("the organiser's link works once, and a password that is given replaces the stored one", async () => {
  const first = await startContest();
  const setUp = (password) =>
    first.visitor.send("POST", "/api/setup", { key: first.setupUrl.split("key=")[1], password });
  expect((await setUp("short")).code).toBe("bad-password");
  const { token } = (await setUp(PASSWORD)).json;
  expect(await nameOf(first.url, token)).toBe("admin");
  expect((await setUp(PASSWORD)).code).toBe("wrong-key");
  await first.close();

  const { url, setupUrl, visitor } = await startContest({ dir: first.dir, adminPassword: "a new password" });
  expect([setupUrl, await nameOf(url, token)]).toEqual([null, undefined]);
  await visitor.post("/api/sessions", { name: "admin", password: "a new password" });
});

test("a name is unique whatever its case or Unicode form, and some are kept back", async () => {
  const contest = await startContest({ game: boulders, quotas: { entrants: 3 } });
  for (const name of ["Zo\u00eb", "Stra\u00dfe 1"]) await contest.as(name);
  const refusals = {
    "name-taken": [
      "zo\u00eb",
      "ZOE\u0308",
      " \uff3ao\u00eb",
      "Zo\u200d\u00eb",
      "STRASSE  1",
      "Admin",
      "CHAMPION",
    ],
    "bad-name": ["", " ", "\u3164", "a\u0000b", "a\u001b[31m", "a\u202eb", "\ud800", "x".repeat(41)],
  };
  for (const [code, names] of Object.entries(refusals)) {
    for (const name of names) {
      expect((await askToJoin(contest, name)).code, name).toBe(code);
      const signIn = await contest.visitor.send("POST", "/api/sessions", { name, password: PASSWORD });
      expect(signIn.code, name).toBe("wrong-password");
    }
  }
  const race = await Promise.all(["Zoe", "ZOE"].map((name) => askToJoin(contest, name)));
  expect(race.map(({ code }) => code).sort()).toEqual([201, "name-taken"]);
  expect((await askToJoin(contest, "fourth")).json.error.message).toBe("The contest is full, at 3 entrants.");
});

test("the organiser changes the join code or closes joining, and a restart keeps that", async () => {
  const first = await startContest();
  const invitation = () => first.visitor.get(`/api/projector/${first.projectorUrl.split("key=")[1]}`);
  const { joinCode } = await first.admin.patch("/api/admin", { joinCode: null });
  expect(joinCode).toMatch(/^\w{4} \w{4}$/);
  expect((await askToJoin(first, "ada")).code).toBe("wrong-join-code");
  expect((await invitation()).joinCode).toBe(joinCode);
  await first.admin.patch("/api/admin", { isJoinable: false });
  expect((await invitation()).joinCode).toBeNull();
  await first.close();

  const second = await startContest({ dir: first.dir });
  expect(second.joinCode).toBe(joinCode);
  expect((await askToJoin(second, "ada", { joinCode })).code).toBe("joining-closed");
});

test("behind a proxy, cookies are strict, and a stranger's guesses do not lock the owner out", async () => {
  const contest = await startContest({ publicUrl: "https://arena.example.org" });
  const { visitor } = contest;
  const joined = await askToJoin(contest, "ada");
  for (const line of joined.headers.getSetCookie())
    expect(line.split("; ")).toEqual(expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Strict"]));
  const [session, known] = cookiesOf(joined);
  expect((await visitor.send("GET", "/api/me", undefined, { Cookie: session })).json.me.name).toBe("ada");

  const signIn = (password, address, headers) =>
    visitor.send(
      "POST",
      "/api/sessions",
      { name: "ada", password },
      { "X-Forwarded-For": address, ...headers },
    );
  const guesses = Array.from({ length: 12 }, (_, index) =>
    signIn(`guess ${index}`, "school").catch(() => {}),
  );
  await Promise.any(guesses.map(async (guess) => expect((await guess).code).toBe("too-often")));
  const owners = [signIn(PASSWORD, "home"), signIn(PASSWORD, "school", { Cookie: known })];
  expect((await Promise.all(owners)).map(({ code }) => code)).toEqual([200, 200]);

  const wrongCode = (address) =>
    visitor.send(
      "POST",
      "/api/accounts",
      { name: "b", password: "", joinCode: "" },
      { "X-Forwarded-For": address },
    );
  for (let count = 0; count < 120; count++) await wrongCode("school");
  expect([(await wrongCode("school")).code, (await wrongCode("home")).code]).toEqual([
    "too-often",
    "wrong-join-code",
  ]);
});

test("after five wrong passwords each further one is slowed, and the right one still works", async () => {
  const answers = [];
  let pauses = 0;
  const guesses = new Guesses(async () => void pauses++);
  for (const isRight of [false, false, false, false, false, false, true])
    answers.push(await guesses.check("ada", async () => isRight).catch(({ code }) => code));
  expect(answers).toEqual([...Array(5).fill("wrong-password"), "too-often", undefined]);
  expect(pauses).toBe(1);
});
