import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readContestFile } from "@arena/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { zipOf } from "../../../test/support/zips";
import { formOf } from "./client.mjs";
import { always, startContest } from "./support";

const playground = () => folderWith({ "index.html": "the editor" });

test("a language that is not allowed is refused with the reason, and not offered", async () => {
  const { as, admin, visitor } = await startContest({
    languages: ["python", "cpp"],
    playground: playground(),
  });
  const ada = await as("ada");
  const message = "This contest does not take TypeScript or JavaScript. It takes Python and C++.";

  for (const name of ["bot.ts", "Bot (1).JS"]) {
    const { status, json } = await ada.send("POST", "/api/versions", formOf(always(1), name));
    expect([status, json.error]).toEqual([400, { code: "wrong-language", message }]);
  }
  expect((await ada.get("/api/versions")).versions).toEqual([]);
  const zipped = await zipOf({ "mine/bot.ts": always(1), "mine/notes.txt": "in TypeScript" });
  expect(await ada.handIn(zipped, "mine.zip")).toMatchObject({ status: "rejected", problem: message });
  const disguised = await zipOf({ "bot.toml": 'run = ["node", "bot.js"]', "bot.js": "" });
  expect((await ada.handIn(disguised, "mine.zip")).problem).toMatch(/does not take a script.*bot\.toml/);

  const { kits, languages } = await visitor.get("/api/contest");
  expect([languages, kits.map(({ ending }) => ending)]).toEqual([
    ["python", "cpp"],
    ["py", "cpp"],
  ]);
  expect((await visitor.send("GET", "/api/kits/ts")).status).toBe(404);
  expect(String(await visitor.get("/playground/contest.js"))).toMatch(/"languages":\["python"(,"cpp")?\]/);
  const save = (language) => ada.send("PUT", `/api/drafts/${language}`, { text: "mine", base: 0 });
  expect([(await save("typescript")).code, (await save("python")).code]).toEqual(["wrong-language", 200]);

  await admin.patch("/api/admin", { languages: ["java"] });
  expect((await visitor.get("/api/contest")).hasPlayground).toBe(false);
  expect((await visitor.send("GET", "/playground/")).status).toBe(404);
  expect((await ada.get("/api/drafts/python")).text).toBe("mine");

  await admin.patch("/api/admin", { languages: null });
  expect(await ada.handIn(zipped, "mine.zip")).toMatchObject({ number: 1, status: "accepted" });
});

test("the page's choice stands until the file's changes", async () => {
  const dir = folderWith();
  async function serve(languages, chosen?) {
    const { admin, close } = await startContest({ dir, languages });
    if (chosen) await admin.patch("/api/admin", { languages: chosen });
    return (await admin.get("/api/contest").finally(close)).languages;
  }
  expect(await serve(["python"], ["typescript"])).toEqual(["typescript"]);
  expect(await serve(["python"])).toEqual(["typescript"]);
  expect(await serve(["python", "typescript"])).toEqual(["python", "typescript"]);
  expect(await serve(undefined)).toContain("cpp");
});

test("the file takes languages as people write them, and names one that it does not know", async () => {
  const read = (list) =>
    readContestFile(join(folderWith({ "c.toml": `game = "boulders"\nlanguages = ${list}` }), "c.toml"));
  expect((await read('["Python", "JavaScript", " C++"]')).languages).toEqual(["python", "typescript", "cpp"]);
  await expect(read('["python", "pascal"]')).rejects.toThrow(
    /languages\[1\] must be one of python, .*"pascal"/,
  );
  await expect(read("[]")).rejects.toThrow("languages must be a list, such as");
});

testWith("python")("entrants see the version and the libraries of each language that is taken", async () => {
  const ask = (...words) => String(execFileSync(findProgram("python"), words)).trim();
  vi.stubEnv("PYTHON", findProgram("python"));
  vi.stubEnv("PYTHONUSERBASE", folderWith());
  vi.stubEnv("RUSTC", "no-such-compiler");
  onTestFinished(() => void vi.unstubAllEnvs());
  const installed = join(ask("-c", "import site; print(site.getusersitepackages())"), "tiny-1.2.dist-info");
  mkdirSync(installed, { recursive: true });
  writeFileSync(join(installed, "METADATA"), "Name: tiny\nVersion: 1.2\n");

  const { visitor } = await startContest({ languages: ["python", "typescript", "rust"] });
  expect((await visitor.get("/api/languages")).languages).toEqual([
    { language: "python", version: ask("--version"), libraries: expect.arrayContaining(["tiny 1.2"]) },
    { language: "typescript", version: `Node.js ${process.version.slice(1)}`, libraries: [] },
    { language: "rust", version: null, libraries: [] },
  ]);
});
