import { playMatch } from "@arena/bot-sdk";
import { toonsplatBots } from "@arena/bots";
import { expect } from "vitest";
import { json } from "../../../apps/cli/test/tournament-command";
import { accessibilityFaults, textOf } from "../../../packages/playground/test/browser";
import { LEFT, usePlayView } from "../../../packages/playground/test/play";
import { testWith } from "../../../test/support/programs";

const test = testWith("chromium");
const open = usePlayView();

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
