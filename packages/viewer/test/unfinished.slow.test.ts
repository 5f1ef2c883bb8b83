// Matches whose end is not to be seen: those shown without spoilers, and those still being played.
import { playMatch } from "@arena/bot-sdk";
import { bouldersRules } from "@arena/boulders-core";
import { toonsplatRules } from "@arena/toonsplat-core";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { renderReplayPage } from "../src/node";
import { textOf } from "./browser";
import { useViewer } from "./pages";
import { bouldersReplay, drawnPebbles, named } from "./samples";

const test = testWith("chromium");
const { openHtml, openWithScript, show } = useViewer();

const BOULDERS = {
  settings: { games: 100, practice: true },
  start: [2, 1, 4, 1, 2, 2],
  rest: [2, 0, 3, 1, 1, 3],
};
const TOONSPLAT = {
  settings: { size: 4, botlets: 1, ticks: 100 },
  start: ["move 0 3 0 0", ...Array(5).fill("pass")],
  rest: ["move 0 0 3 0", "move 0 3 3 0"],
};

test.for([
  { game: bouldersRules, rival: 1, ...BOULDERS },
  { game: drawnPebbles, rival: 1, ...BOULDERS },
  { game: toonsplatRules, rival: "move 0 2 0 0", ...TOONSPLAT },
])(
  "without spoilers, $game.name looks the same however it goes on",
  async ({ game, settings, start, rest, rival }) => {
    const pages = [];
    // One match is played out. In the other, the first seat soon forfeits with an illegal move.
    const illegal = typeof rival === "number" ? -1 : "cancel 9";
    for (const sequel of [rest, [rest[1], illegal]]) {
      const replay = named(playMatch([...start, ...sequel], [rival], { game, settings }), "ada", "bob");
      const page = await openHtml(renderReplayPage(replay, { game, spoilers: false }), "#turn=5");
      await textOf(page, "h1").toBe("ada vs bob");
      for (const key of "sdbcl?") await page.keyboard.press(key);
      await page.locator("dialog").waitFor();
      // The canvas takes its size a frame later.
      const markup = (await page.locator(".arena").innerHTML()).replace(/ (width|height)="\d+"/g, "");
      pages.push({ title: await page.title(), markup });

      for (const key of ["Escape", "End"]) await page.keyboard.press(key);
      await textOf(page, "h1").toMatch(sequel === rest ? /beats|draws/ : "bob beats ada");
    }
    expect(pages[1]).toEqual(pages[0]);
  },
);

test("a key turns spoilers off, and the address keeps that", async () => {
  const page = await show(bouldersReplay());
  await page.keyboard.press("n");
  await expect.poll(() => page.url()).toContain("#spoilers=no");
  await page.reload();
  await textOf(page, "h1, .why, .place").toBe("ada vs bob |  | Game 0");
});

test("a player can play by itself, and tells its parent of the end", async () => {
  const page = await openWithScript(`
    import { shownGame } from "@arena/games/shown";
    import { fillWindow } from "@arena/ui/page";
    import { openRecording, Player } from "@arena/ui/player";
    import styles from "@arena/ui/player.css";
    import { Cursor } from "@arena/ui/renderer";
    const match = openRecording({ replay: ${JSON.stringify(bouldersReplay())} }, { builtIn: shownGame });
    const cursor = new Cursor(match, { turn: 197, spoilers: false });
    window.ends = [];
    fillWindow(<Player match={match} cursor={cursor} autoplay onEnd={() => ends.push(cursor.turn)} />, [styles]);`);
  await textOf(page, "h1").toBe("ada beats bob");
  await expect.poll(() => page.locator(".place").getAttribute("aria-live")).toBe("polite");
  expect(await page.evaluate(() => ends)).toEqual([200]);
});

test("a mounted viewer follows a match as it is played", async () => {
  const page = await openWithScript(`
    import * as boulders from "@arena/boulders-core";
    import * as toonsplat from "@arena/toonsplat-core";
    import { mountViewer } from "@arena/viewer";
    window.match = boulders.createMatch({ games: 4, practice: true });
    window.viewer = mountViewer(document.body, { match, names: ["you", "champion"] });
    window.play = (...actions) => (match.play(...actions), viewer.update(match));
    window.toonsplat = toonsplat;`);
  const summary = "h1, .outcome, .score b, .place";
  await textOf(page, summary).toBe("you vs champion | The first game is being played. | 0 | 0 | Game 0 of 4");
  await page.evaluate(() => play(2, 1));
  await textOf(page, summary).toBe(
    "you vs champion | you squishes champion for 1 point. | 1 | 0 | Game 1 of 4",
  );
  await page.evaluate(() => [viewer.seek(0), play(2, 1), play(2, 1)]);
  await textOf(page, ".place").toBe("Game 0 of 4");
  await page.evaluate(() => [viewer.seek(9), play(1, 2)]);
  await textOf(page, summary).toBe("you beats champion | you wins the match. | 3 | 1 | The end");
  await page.evaluate(() => viewer.update(match.toReplay(["ada", "bob"])));
  await textOf(page, "h1").toBe("ada beats bob");

  await page.evaluate(() => viewer.update({ ...match.toJSON(), actions: [[-5], [1]] }));
  await textOf(page, "[role=alert]").toContain("cannot play that");
  await page.evaluate(() => {
    window.match = toonsplat.createMatch({ botlets: 1 });
    viewer.update(JSON.parse(JSON.stringify(match)));
  });
  const canvas = await page.locator("canvas").elementHandle();
  await page.evaluate(() => play(toonsplat.parseOrders("move 0 9 0 0"), []));
  await textOf(page, ".panel.seat0 li, .place").toBe("0 1, 0 → 9, 0 | Tick 1 of 100");
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
});
