import { pathToFileURL } from "node:url";
import { playMatch } from "@arena/bot-sdk";
import { bouldersRules } from "@arena/boulders-core";
import { formatReplay, Random } from "@arena/game";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { renderReplayPage, viewerPage } from "../src/node";
import { textOf } from "./browser";
import { pickFile, useViewer } from "./pages";
import { bouldersReplay, crashedReplay, HOSTILE, named, pebbles, SECRET, toonsplatReplay } from "./samples";

const test = testWith("chromium");
const { open, openHtml, openWithScript, show } = useViewer();

test("Boulders says who won, and tells each game", async () => {
  const page = await show(bouldersReplay());
  await textOf(page, "h1").toBe("ada beats bob");
  await textOf(page, ".why").toBe("196 points to 4, reaching the majority of 101 in game 104.");
  for (const caption of [
    "ada squishes bob for 1 point.",
    "bob crushes the bank for 1 point.",
    "ada blasts bob for 1 point.",
    "Both launch from 5: the stake rises to 2.",
    "Both launch from 5: the stake rises to 3.",
    "bob squishes ada for 3 points.",
  ]) {
    await textOf(page, ".outcome").toBe(caption);
    await page.keyboard.press("ArrowRight");
  }
  await textOf(page, ".score b").toBe("2 | 4");
  await textOf(page, ".sticks-left").toBe("1 of 2 | 2 of 2");
  expect(page.requested).toEqual([page.url().split("#")[0]]);
});

test("keys, the chart, the scrubber and the address all move one cursor", async () => {
  const page = await show(bouldersReplay(), "#turn=50");
  await textOf(page, ".place b").toBe("Game 50");
  for (const [key, place] of [
    ["ArrowLeft", "Game 49"],
    ["Shift+ArrowRight", "Game 59"],
    ["End", "The end"],
    ["Shift+D", "Game 2"],
    ["Home", "Game 0"],
    ["s", "Game 5"],
  ]) {
    await page.keyboard.press(key);
    await textOf(page, ".place b").toBe(place);
  }
  await expect.poll(() => page.url()).toMatch(/#turn=5$/);
  await page.locator(".lead").click();
  await textOf(page, ".place b").toBe("Game 100");
  await page.getByRole("slider").fill("150");
  await textOf(page, ".place b").toBe("Game 150");
  await page.getByLabel("ada lights dynamite").click();
  await textOf(page, ".place b").toBe("Game 2");
  await page.goto(page.url().replace(/#.*/, "#turn=9999"));
  await textOf(page, ".place b").toBe("The end");
  const nextDynamite = page.getByRole("button", { name: /^Next dynamite/ });
  expect(await nextDynamite.isDisabled()).toBe(true);
  await page.getByRole("slider").fill("0");
  await nextDynamite.click();
  await textOf(page, ".place b").toBe("Game 2");
});

test("it plays to the end at the chosen speed, and has help and two themes", async () => {
  const page = await show(bouldersReplay());
  for (const key of "+++++ ") await page.keyboard.press(key);
  await textOf(page, ".speed output").toBe("1,000/s");
  await textOf(page, ".outcome").toBe("ada wins the match.");

  await page.keyboard.press("?");
  await textOf(page, "dialog").toContain("Next dynamite");
  await page.keyboard.press("Escape");
  await textOf(page, "dialog").toBe("");

  const paper = () => page.locator(".arena").evaluate((root) => getComputedStyle(root).backgroundColor);
  const light = await paper();
  await page.keyboard.press("t");
  expect(await paper()).not.toBe(light);
});

test("a forfeit is explained, and the log and the clock follow the cursor", async () => {
  const replay = crashedReplay();
  replay.time = { bankMs: 1000, incrementMs: 0 };
  replay.players[0].clock = { startupMs: 1, usedMs: 900, slowestMs: 50, samples: [[19, 400]] };
  const page = await show(replay);
  await textOf(page, "h1").toBe("bob beats ada");
  await page.keyboard.press("l");
  await textOf(page, ".log pre").toBe(`${SECRET} 10`);
  await textOf(page, ".clock").toBe("200 ms used800 ms left | Not timed");
  await page.getByText("By forfeit: ada crashed on game 25.").click();
  await textOf(page, ".log .fault").toContain("out of ideas");
});

test("a traceback is shown once, and a stretch of one game is not called a range", async () => {
  const replay = crashedReplay();
  const [ada] = replay.players;
  ada.log = [{ turn: 25, text: "Traceback" }];
  ada.fault = { ...ada.fault, message: "it exited.\nIts log ends with:\n  Traceback" };
  const page = await show(replay, "#turn=25");
  await textOf(page, ".log pre").toBe("It exited. | Traceback");
  await textOf(page, ".panel.seat0 header > .quiet").toBe("game 24");
});

test("ToonSplat paints, inspects, turns the board and shows drawings in the drawer's frame", async () => {
  const page = await show(toonsplatReplay(), "#turn=1");
  const canvas = page.locator("canvas");
  await expect.poll(() => canvas.evaluate((element) => element.width)).toBeGreaterThan(300);
  const share = (index) => 0.04 + (0.92 * (index + 0.5)) / 3;
  const colourAt = async (x, y) => {
    const [red, green, blue] = await canvas.evaluate(
      (element, [across, down]) => [
        ...element.getContext("2d").getImageData(across * element.width, down * element.width, 1, 1).data,
      ],
      [share(x), share(y)],
    );
    return green > 240 && red < 20
      ? "green"
      : red > blue + 100
        ? "orange"
        : blue > red + 100
          ? "blue"
          : "bare";
  };
  const hover = async (x, y) => {
    const { width } = await canvas.boundingBox();
    await canvas.hover({ position: { x: share(x) * width, y: share(y) * width } });
  };
  // bob drew from (1, 0) to (2, 0), which the first seat sees as (1, 2) to (0, 2).
  expect(await colourAt(0.3, 2)).toBe("green");

  await page.keyboard.press("ArrowRight");
  await textOf(page, ".place b").toBe("Tick 2");
  expect([await colourAt(0.3, 2), await colourAt(1, 0.25), await colourAt(2, 1.25)]).toEqual([
    "bare",
    "orange",
    "blue",
  ]);
  await textOf(page, ".score b").toBe("4 | 3");
  await hover(2, 0);
  await textOf(page, "[role=tooltip]").toContain("Square 2, 0 · bob, contested 1 to 2");

  await page.keyboard.press("r");
  await textOf(page, "[role=tooltip]").toContain("Square 0, 2 · bob");
  expect([await colourAt(1, 2.25), await colourAt(0, 1.25)]).toEqual(["orange", "blue"]);
  await page.keyboard.press("h");
  await hover(2, 2);
  await textOf(page, "[role=tooltip]").toContain("ada held it for 2 ticks");
  // No botlet is drawn over the heat map.
  expect(await colourAt(2.25, 2)).toBe("orange");
});

test("hostile names and logs stay text, and a long name fits a phone", async () => {
  const replay = named(crashedReplay(`${HOSTILE}\u001b[2J`), HOSTILE, "W".repeat(300));
  const page = await show(replay, "", { viewport: { width: 360, height: 700 } });
  await textOf(page, ".card.seat0 h2").toBe(HOSTILE);
  await textOf(page, ".log pre").toBe(`${HOSTILE}␛[2J 0`);
  expect(await page.title()).toContain(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  expect(await page.locator(".arena").evaluate((root) => root.scrollWidth)).toBe(360);
});

test("the page's policy refuses any script but its own", async () => {
  const page = await openHtml(
    renderReplayPage(bouldersReplay()).replace("<body>", "<body><script>hacked=1</script>"),
  );
  await textOf(page, "h1").toBe("ada beats bob");
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
});

test("the empty page opens dropped and picked files, and names what is wrong with a broken one", async () => {
  const page = await open(viewerPage);
  await textOf(page, "h1").toBe("Drop a replay here");
  const pick = (content) => pickFile(page, "r.json", content);
  const sound = bouldersReplay();
  const text = formatReplay(sound);
  const splat = toonsplatReplay();
  for (const [content, cause] of [
    [text.slice(0, 500), "truncated"],
    [formatReplay({ ...sound, version: 99 }), "newer than this release"],
    [formatReplay({ ...sound, winner: 1 }), 'says a win for "bob", but its actions give a win for "ada"'],
    [text.replace('"actions":[2,', '"actions":[-2,'), "on game 0 is illegal"],
    [formatReplay({ ...splat, settings: { size: 1e6 } }), "size"],
    [formatReplay({ ...splat, turns: 1e12 }), "but 4 actions"],
    ["hello", "not an Arena replay"],
  ]) {
    await pick(content);
    await textOf(page, "[role=alert]").toContain(cause);
  }
  await pick(Buffer.from(`\ufeff${text}`, "utf16le"));
  await textOf(page, ".facts b").toBe("Boulders");

  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "r.json"));
    return transfer;
  }, formatReplay(splat));
  await page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await textOf(page, ".facts b").toBe("ToonSplat");
  await page.keyboard.press("ArrowRight");
  await textOf(page, ".place b").toBe("Tick 1");
  expect(page.requested).toEqual([pathToFileURL(viewerPage).href]);
});

test("a match that ends before its first turn can be shown", async () => {
  for (const replay of [bouldersReplay(), toonsplatReplay()]) {
    const fault = { kind: "timeout", turn: -1, message: "it never said ready." };
    const players = replay.players.map((player) => ({ ...player, score: 0, actions: [], fault }));
    const page = await show({ ...replay, turns: 0, winner: null, players });
    await textOf(page, "h1").toBe("ada draws with bob");
    await textOf(page, ".why").toContain("ada ran out of time before it was ready, and bob");
  }
});

test("an unknown game shows its transcript, or its answers without the rules", async () => {
  const replay = { ...bouldersReplay(), game: "pebbles" };
  const page = await openHtml(renderReplayPage(replay, { game: pebbles }), "#turn=1");
  await textOf(page, ".place b").toBe("Throw 1");
  await textOf(page, "[aria-current=true] code").toBe("turn 1 1 1 0 2 2 1 | 3 | turn 1 1 0 1 2 2 2 | 1");

  const bare = await show(replay, "#turn=1");
  await textOf(bare, "[aria-current=true] code").toBe("3 | 1");
  await textOf(bare, ".protocol").toContain("--game MODULE");

  const edited = await openHtml(renderReplayPage({ ...replay, winner: null }, { game: pebbles }));
  await textOf(edited, "[role=alert]").toContain("says a draw");
});

test("25,000 games of ten-digit moves with full logs take under 1 MB", async () => {
  const random = new Random(1);
  const moves = () => Array.from({ length: 25_000 }, () => 1e9 + random.int(1_147_483_647));
  const replay = playMatch(moves(), moves(), { game: bouldersRules, settings: { games: 25_000 } });
  const noise = () => String.fromCharCode(...Array.from({ length: 1024 }, () => 33 + random.int(94)));
  for (const player of replay.players)
    player.log = Array.from({ length: 128 }, (_, turn) => ({ turn, text: noise() }));
  const html = renderReplayPage(replay);
  expect(Buffer.byteLength(html)).toBeLessThan(1_000_000);

  const page = await openHtml(html, "#turn=24999");
  await textOf(page, ".picture").toContain(replay.players[1].actions[24_999].toLocaleString("en-US"));
});

test("a mounted viewer keeps its styles and keys to itself, and can be unmounted", async () => {
  const page = await openWithScript(
    'import * as arena from "@arena/viewer"; window.arena = arena;',
    `<style>* { color: red; font-size: 3px; text-transform: uppercase }</style>
    <p class="box">Ours</p><input><div id="here"></div>`,
  );
  await page.evaluate((replay) => {
    window.turns = [];
    window.viewer = arena.mountViewer(document.getElementById("here"), {
      replay,
      turn: 3,
      onTurn: (turn) => turns.push(turn),
    });
  }, bouldersReplay());
  await textOf(page, ".place b").toBe("Game 3");
  const style = (selector, name) =>
    page.locator(selector).evaluate((element, key) => getComputedStyle(element)[key], name);
  expect(await style("h1", "textTransform")).toBe("none");
  expect(await style("p.box", "paddingLeft")).toBe("0px");

  await page.locator("body > input").press("End");
  await page.locator("h1").click();
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => viewer.seek(70));
  expect(await page.evaluate(() => turns)).toEqual([4, 70]);
  expect(page.url()).not.toContain("#");

  await page.evaluate(() => viewer.unmount());
  expect(await page.evaluate(() => [document.getElementById("here").innerHTML, document.fonts.size])).toEqual(
    ["", 0],
  );
});
