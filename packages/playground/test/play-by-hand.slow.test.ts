import { playMatch } from "@arena/bot-sdk";
import { bouldersBots, toonsplatBots } from "@arena/bots";
import { verifyReplay } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { LEFT, usePlayView } from "./play";

const test = testWith("chromium");
const open = usePlayView();

async function finish(page) {
  await page.button("Finish it for me").click();
  return (await page.download()).replay;
}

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
