import { playMatch } from "@arena/bot-sdk";
import { bouldersBots } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { verifyReplay } from "@arena/game";
import { expect } from "vitest";
import { accessibilityFaults, textOf } from "../../../packages/playground/test/browser";
import { LEFT, RESULT, SCORES, usePlayView } from "../../../packages/playground/test/play";
import { testWith } from "../../../test/support/programs";

const test = testWith("chromium");
const open = usePlayView();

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
