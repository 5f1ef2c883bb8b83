import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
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
