import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { playMatch } from "@arena/bot-sdk";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { nimWith } from "../../game/test/nim";
import { viewerPage, writeSite } from "../src/node";
import { SECRET, tournament } from "./samples";

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

function filesWith(folder, text) {
  return filesIn(folder).filter((path) => readFileSync(path, "utf8").includes(text));
}

test("leaving out logs also removes those of an earlier write, and touches no other file", async () => {
  const folder = folderWith({ "replays/1.json": SECRET });
  expect(await writeSite(folder, tournament())).toBe(join(folder, "index.html"));
  // The original, the skipped entry in index.html, the forfeit in a match list, and the replay.
  expect(filesWith(folder, SECRET)).toHaveLength(4);
  await writeSite(folder, { ...tournament(), logs: false });
  expect(filesWith(folder, SECRET)).toEqual([join(folder, "replays", "1.json")]);
  expect(readdirSync(folder).sort()).toEqual(["index.html", "replays", "site"]);
});

test.each([
  ['it has no run bit. Set it with: chmod +x "a.sh"', "it has no run bit."],
  ["a.cpp does not compile:\n  3 | int secret", "a.cpp does not compile."],
])("without logs, the reason %j is cut to its first sentence", async (reason, published) => {
  const options = tournament();
  options.result.skipped = [{ entry: "a", reason }];
  const folder = folderWith();
  await writeSite(folder, { ...options, logs: false });
  expect(filesWith(folder, `"reason":"${published}"`)).toEqual([join(folder, "index.html")]);
});

test.each([
  ["/home/t/my class/bad.cpp", "/home/t/my class/bad.cpp:1: error", "bad.cpp", "bad.cpp:1: error"],
  ["/home/t/class/ada/final.zip", "it is beside bot.py.", "ada/final.zip", "it is beside bot.py."],
  ["C:\\Users\\Jo Ng\\x.py", 'File "C:\\Program Files\\Py\\os.py", line 3', "x.py", 'File "os.py", line 3'],
  [
    "me=/home/t/a.sh",
    "run chmod +x /home/t/a.sh, see /usr/include/c.h",
    "me=a.sh",
    "run chmod +x a.sh, see c.h",
  ],
  ["../../t/b.py", "at file:///home/t/lib/c.js:3", "b.py", "at c.js:3"],
  [
    "class/cy.py",
    "3/4 and/or a / b, https://a.org/b/c",
    "class/cy.py",
    "3/4 and/or a / b, https://a.org/b/c",
  ],
])("the entry %j is published without the organiser's folders", async (entry, reason, ...published) => {
  const options = tournament();
  options.result.skipped = [{ entry, reason }];
  options.result.passedOver = [true, false].map((mayBeEntry) => ({ entry, reason, mayBeEntry }));
  const page = readFileSync(await writeSite(folderWith(), options), "utf8");
  const { skipped, passedOver } = JSON.parse(/id="arena-data">(.*?)<\/script>/.exec(page)[1]);
  expect([...skipped, ...passedOver].map((left) => [left.entry, left.reason])).toEqual([
    published,
    published,
  ]);
});

test.each([true, false])(
  "a forfeit is published without the organiser's folders, with logs %s",
  async (logs) => {
    const options = tournament();
    const message = "it could not open /home/teacher/class/w.txt";
    options.matches[1].faults[0].message = message;
    const folder = folderWith();
    await writeSite(folder, { ...options, logs });
    expect(filesWith(folder, "it could not open w.txt")).toHaveLength(2);
    expect(filesWith(folder, "teacher")).toEqual([]);
  },
);

test("the message for a damaged replay does not publish its log", async () => {
  const options = tournament();
  const readReplay = (path) => options.readReplay(path).replace('"log":[', `"log":["${SECRET}",`);
  const folder = folderWith();
  await writeSite(folder, { ...options, readReplay, logs: false });
  expect(filesWith(join(folder, "site"), "is damaged")).toHaveLength(2);
  expect(filesWith(folder, SECRET)).toEqual([]);
});

test("a second write reads only new replays, and removes stale ones", async () => {
  const folder = folderWith();
  const options = tournament();
  await writeSite(folder, options);
  const readReplay = vi.fn(options.readReplay);
  options.matches[1].key = "edited";
  await writeSite(folder, { ...options, readReplay });
  expect(readReplay.mock.calls).toEqual([["replays/1.json"]]);
  expect(readdirSync(join(folder, "site", "replays"))).toHaveLength(2);
});

test("a second write draws a user's game as its author has it now", async () => {
  const folder = folderWith();
  const replay = playMatch([1], [1], { game: nimWith() });
  const options = tournament();
  for (const description of ["as it was", "as it is"]) {
    const game = nimWith({ draw: () => ({ width: 1, height: 1, shapes: [], description }) });
    const result = { ...options.result, game: "nim" };
    await writeSite(folder, { ...options, result, game, readReplay: () => JSON.stringify(replay) });
  }
  const [file] = readdirSync(join(folder, "site/replays"));
  expect(readFileSync(join(folder, "site/replays", file), "utf8")).toContain("as it is");
});

test("a missing replay does not stop the site, and is tried again", async () => {
  const folder = folderWith();
  await writeSite(folder, { ...tournament(), readReplay: (path) => readFileSync(join(folder, path)) });
  expect(filesWith(folder, "replays/0.json is missing")).toHaveLength(1);
  await writeSite(folder, tournament());
  expect(filesWith(folder, "replays/0.json is missing")).toEqual([]);
});

test.each(["index.html", "site/about.html"])("somebody else's %s is not overwritten", async (name) => {
  const folder = folderWith({ [name]: "mine" });
  await expect(writeSite(folder, tournament())).rejects.toThrow("Arena did not write it");
  expect(filesIn(folder)).toEqual([join(folder, name)]);
  expect(readFileSync(join(folder, name), "utf8")).toBe("mine");
});

test("both entries load in Node without a DOM, as ESM and as CommonJS", async () => {
  const require = createRequire(import.meta.url);
  expect(require("@arena/viewer/node").viewerPage).toBe(viewerPage);
  expect(Object.keys(require("@arena/viewer"))).toEqual(["mountViewer"]);
  expect(Object.keys(await import("@arena/viewer"))).toEqual(["mountViewer"]);
});
