import { playMatch } from "@arena/bot-sdk";
import { bouldersBots, toonsplatBots } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { verifyReplay } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { expect } from "vitest";
import { json } from "../../../apps/cli/test/tournament-command";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { usePlayView } from "./play";

const test = testWith("chromium");
const open = usePlayView();
const LEFT = ".by-hand .left";
const SCORES = ".hand-stage .score b";
const RESULT = ".by-hand .result";

async function finish(page) {
  await page.button("Finish it for me").click();
  return (await page.download()).replay;
}

test("ToonSplat by mouse and keys gives the orders meant, and a replay that the command accepts", async () => {
  const page = await open("ToonSplat");
  const { mouse, keyboard } = page;
  await page.list("Opponent").selectOption("champion");
  await mouse.click(...(await page.square(6, 2)));
  await page.button("Up/down first").click();
  await mouse.move(...(await page.square(0, 0)));
  await mouse.down();
  await mouse.move(...(await page.square(0, 2)), { steps: 2 });
  await mouse.up();
  await page.button("Random").click();
  await mouse.click(...(await page.square(3, 3)));
  await textOf(page, ".team button").toBe("Botlet #0 to 6, 2 | Botlet #1 to 0, 2 | Botlet #2 to 3, 3");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.button("Next tick").click();
  // Botlet 0 is now on (1, 0), where the arrows start.
  for (const key of ["0", "m", "ArrowDown", "Enter", "ArrowRight", "Shift+Enter", "Space", "a", "x", "Space"])
    await keyboard.press(key);
  await textOf(page, LEFT).toBe("27 ticks left");

  await page.button("Finish it for me").click();
  const { path, name, replay } = await page.download();
  expect(name).toBe("toonsplat-human-vs-champion.json");
  const [{ actions }, champion] = replay.players;
  expect(actions.slice(0, 3)).toEqual([
    "move 0 6 2 0 move 1 0 1 1 move 1 0 2 1 move 2 3 3 2",
    "cancel 0 move 0 1 1 0 move 0 2 1 0",
    "cancel 0 cancel 2",
  ]);
  const { seed, settings } = replay;
  expect(champion.actions).toEqual(
    playMatch(actions, toonsplatBots.champion, { seed, settings }).players[1].actions,
  );
  expect((await json(".", ["verify", path])).ok).toBe(true);
  expect(page.requested.filter((url) => !/^(file|data|blob):/.test(url))).toEqual([]);
});

test("on a phone, taps and drags give orders, and the timer runs only while the board is in sight", async () => {
  const page = await open("ToonSplat", {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await page.clock.install();
  await page.touchscreen.tap(...(await page.square(5, 0)));
  const session = await page.context().newCDPSession(page);
  for (const [type, ...square] of [
    ["touchStart", 0, 0],
    ["touchMove", 0, 1],
    ["touchMove", 1, 1],
  ]) {
    const [x, y] = await page.square(...square);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await textOf(page, ".team button").toBe("Botlet #0 to 5, 0 | Botlet #1 to 1, 1 | Botlet #2 idle");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.button("Start timer").tap();
  await page.button("Pause").waitFor();
  await page.clock.runFor(3500);
  await textOf(page, LEFT).toBe("27 ticks left");
  await page.button("Take over a replay").tap();
  await page.clock.runFor(3000);
  await page.keyboard.press("t");
  await page.button("Back to your match").tap();
  await page.clock.runFor(3000);
  await textOf(page, LEFT).toBe("27 ticks left");
  expect(await page.button("Start timer").isVisible()).toBe(true);
});

test("Boulders has dynamite, survives a reload, and ends with how predictable you were", async () => {
  const page = await open("Boulders");
  await page.list("Opponent").selectOption("constant");
  await page.button("1 beats 4").click();
  await textOf(page, ".stake").toBe("2 at stake next");
  await page.button("Dynamite beats any number").click();
  await page.keyboard.press("d");
  await page.getByText("Other numbers").click();
  await page.getByLabel("Any number", { exact: true }).fill("1000");
  await page.keyboard.press("Enter");
  await textOf(page, SCORES).toBe("2 | 1");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.reload();
  await textOf(page, LEFT).toBe("97 games left");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.list("Opponent").selectOption("champion");
  expect(await page.list("Opponent").inputValue()).toBe("constant");
  await page.list("Match").focus();
  await page.keyboard.type("2".repeat(49));
  await page.button("Skip to the end").click();
  await textOf(page, `${RESULT} h2`).toBe("You win!");
  // Of 1, 1000 and 49 twos, "After your opponent played 1" gets all but the first two, once it is trusted.
  await textOf(page, ".report").toMatch(
    /An open book.*got 4\d of your 51 numbers.*you played 2 in 4\d of \d\d games/,
  );
  expect(await accessibilityFaults(page)).toEqual([]);
  const { replay } = await page.download();
  expect(replay.players[0].actions.slice(0, 4)).toEqual([1, 0, 1000, 2]);
  expect(verifyReplay(bouldersRules, replay)).toEqual([]);

  await page.button("Next: play cycler").click();
  await textOf(page, ".hand-stage h2").toBe("human | cycler");
});

test("two tabs play one match, and a match that one of them ends is kept in both", async () => {
  const page = await open("Boulders");
  const popup = page.context().waitForEvent("page");
  await page.evaluate(() => void window.open(location.href, "", "noopener"));
  const other = await popup;
  await textOf(other, LEFT).toBe("100 games left");
  await page.keyboard.type("124");
  await textOf(other, LEFT).toBe("97 games left");
  await other.getByRole("button", { name: "4 beats 2" }).click();
  await textOf(page, LEFT).toBe("96 games left");

  // A tab that is out of sight is behind until it is looked at, and meanwhile stores nothing over the other's moves.
  const hide = (value) =>
    other.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const stored = (tab) => tab.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await hide(true);
  await page.keyboard.type("22");
  await textOf(page, LEFT).toBe("94 games left");
  await expect.poll(() => stored(other)).toBe(await stored(page));
  await other.keyboard.press("1");
  await textOf(other, LEFT).toBe("95 games left");
  await hide(false);
  await textOf(other, LEFT).toBe("94 games left");

  const replay = await finish(page);
  expect(replay.players[0].actions.slice(0, 6)).toEqual([1, 2, 4, 4, 2, 2]);
  await other.getByRole("button", { name: "Play again" }).click();
  await textOf(page, LEFT).toBe("100 games left");
  await page.getByText("Your finished matches").click();
  const [mine, theirs] = replay.players.map(({ score }) => score);
  await textOf(page, ".finished p").toMatch(new RegExp(`^You [a-z ]+ cycler, ${mine} to ${theirs}$`));
  expect((await page.download()).replay).toEqual(replay);
});

test("on a small phone, Boulders' moves are in sight, and taps after the last one press nothing", async () => {
  const page = await open("Boulders", {
    viewport: { width: 360, height: 600 },
    hasTouch: true,
    isMobile: true,
  });
  await page.button("Take over a replay").tap();
  await page.openReplay(playMatch(bouldersBots.random, [1], { settings: { games: 100, practice: true } }));
  await page.seek(99);
  await page.button("Play as Random").tap();
  await textOf(page, LEFT).toBe("1 game left");
  const moves = await page.locator(".moves").boundingBox();
  expect(moves.y + moves.height).toBeLessThanOrEqual(600);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.button("1 beats 4").tap();
  await page.locator(RESULT).waitFor();
  const again = page.locator(`${RESULT} button`, { hasText: "Play again" });
  for (const button of [again, page.locator(".new-match button").first(), again]) {
    await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y } = await button.boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(500);
  }
  expect(await page.locator(RESULT).count()).toBe(1);
  await page.clock.runFor(500);
  await again.tap();
  await textOf(page, LEFT).toBe("100 games left");

  await page.reload();
  await page.getByText("Your finished matches").tap();
  await page.button("Watch").tap();
  await textOf(page, ".replay-room .headline h1").toMatch(/cycler/);
});

test("either seat of a replay is taken over, in its own frame and in either game", async () => {
  const page = await open("Boulders");
  // This leaves a match in storage that the page has not shown since it loaded.
  await page.getByRole("button", { name: "ToonSplat" }).click();
  await page.button("Next tick").click();
  await textOf(page, LEFT).toBe("29 ticks left");
  await page.getByRole("button", { name: "Boulders" }).click();
  await page.reload();
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.accept());
  const original = playMatch(toonsplatBots.painter, ["pass"], {
    settings: { size: 5, botlets: 2, ticks: 8 },
  });
  original.players[0].name = "painter";
  original.players[1].name = "<b>ada</b>";
  await page.button("Take over a replay").click();
  await page.openReplay("{");
  await textOf(page, ".replay-room .problem").toContain("cannot be opened");
  await page.openReplay({ ...original, game: "nim" });
  await textOf(page, ".by-hand .take-over").toContain('This is a match of "nim"');
  await page.openReplay(original);
  await page.seek(8);
  expect(await page.button("Play as painter").isDisabled()).toBe(true);
  await page.seek(3);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.button("Play as <b>ada</b>").click();

  await textOf(page, LEFT).toBe("5 ticks left");
  expect(questions).toEqual(["Give up your unfinished match against random?"]);
  await page.mouse.click(...(await page.square(2, 0, 5)));
  await page.keyboard.press("Space");
  const replay = await finish(page);
  expect(replay.players.map(({ name }) => name)).toEqual(["painter", "human"]);
  expect(replay.players[0].actions.slice(0, 4)).toEqual(original.players[0].actions.slice(0, 4));
  expect(replay.players[1].actions.slice(0, 4)).toEqual(["pass", "pass", "pass", "move 0 2 0 0"]);
  expect(verifyReplay(toonsplatRules, replay)).toEqual([]);

  await page.button("Watch or rewind").click();
  await page.openReplay(playMatch(bouldersBots.random, [1], { seed: 5 }));
  await page.seek(4998);
  await page.list("against").selectOption("constant");
  await page.button("Play as Random").click();
  await textOf(page, LEFT).toBe("2 games left");
  await page.keyboard.type("22");
  await textOf(page, ".report p").toBe("Play at least 20 numbers yourself to find out.");
  expect((await page.download()).replay.players.map(({ actions }) => actions.slice(-2))).toEqual([
    [2, 2],
    [1, 1],
  ]);
});

test("a contest keeps the page to its game and offers its settings, whatever was stored", async () => {
  const page = await open("ToonSplat");
  await page.addInitScript(() => {
    globalThis.arenaContest = {
      title: "Class",
      game: "toonsplat",
      settings: { size: 12 },
      home: "/",
      handIn: "/",
    };
  });
  await page.evaluate(() => {
    localStorage.setItem(
      "arena-playground/by-hand/toonsplat",
      '{"saved":{"game":"toonsplat"},"seat":0,"opponent":"random","from":0,"played":0}',
    );
  });
  await page.reload();
  await page.list("Match").selectOption("12×12, 8 botlets, 100 ticks");
  await textOf(page, LEFT).toBe("100 ticks left");
  await page.button("Take over a replay").click();
  await page.openReplay(playMatch(bouldersBots.random, [1], { settings: { games: 5, practice: true } }));
  await textOf(page, ".by-hand .take-over").toContain("only in ToonSplat");
});
