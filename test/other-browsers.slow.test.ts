// A short pass through each kind of page. All else about the pages is tested in Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { toonsplat } from "@arena/bots";
import { playgroundFolder } from "@arena/playground";
import { runMatch } from "@arena/runner";
import { renderReplayPage } from "@arena/viewer/node";
import { expect } from "vitest";
import { JOIN_CODE, startContest } from "../packages/server/test/support";
import { folderWith } from "./support/folders";
import { openBrowser } from "./support/other-browsers";
import { testWith } from "./support/programs";

const NEEDS = { Firefox: ["firefox", "geckodriver"], WebKit: ["webkit", "xvfb"] };

for (const [name, programs] of Object.entries(NEEDS))
  testWith(...programs)(`${name} shows a replay, the playground and a contest`, async () => {
    const browser = await openBrowser(name);
    const open = (folder) => browser.get(pathToFileURL(join(folder, "index.html")).href);

    const replay = await runMatch({ game: toonsplat, bots: ["ann=painter", "bob=random"], seed: "1" });
    await open(folderWith({ "index.html": renderReplayPage(replay) }));
    await browser.find("h1", /ann beats bob/);
    await browser.find("canvas");

    for (const language of ["TypeScript", "Python"]) {
      await open(playgroundFolder);
      await browser.press(language);
      await browser.type("Seed", "1");
      await browser.press("Run");
      await browser.find("h1", /^bot beats random/);
    }

    const contest = await startContest({
      playground: playgroundFolder,
      houseBots: ["random"],
      isolation: "wasm",
    });
    await browser.get(`${contest.localUrl}/#/join?${new URLSearchParams({ code: JOIN_CODE })}`);
    await browser.type("Name", "Ada");
    await browser.press("Join");
    await browser.press("Open the playground");
    await browser.press("Hand in");
    await contest.untilPlayed();
    await browser.find(".draft .notice .words", /^Accepted/);
    await browser.get(contest.localUrl);
    await (await browser.find("table a", /Ada/)).click();
    await (await browser.find("a[href^='#/match']")).click();
    await browser.find("h1", /Ada|random/);
    expect(await contest.alerts()).toEqual([]);
  });
