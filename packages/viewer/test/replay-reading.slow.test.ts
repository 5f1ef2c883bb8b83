// Whether the page shows what its reader came for.
import { readFileSync } from "node:fs";
import { playMatch } from "@arena/bot-sdk";
import { bouldersRules } from "@arena/boulders-core";
import { parseReplay } from "@arena/game";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { PHONE, PROJECTOR, useViewer } from "./pages";
import { bouldersReplay, crashedReplay, named, talkativeReplay } from "./samples";

const test = testWith("chromium");
const { show } = useViewer();

/** Whether all of an element is on the screen, with nothing over it and nothing scrolled away. */
function isInView(locator) {
  return locator.evaluate((element) => {
    const boxes = [...element.getClientRects()];
    const isOurs = (x, y) => element.contains(element.getRootNode().elementFromPoint(x, y));
    return (
      boxes.length > 0 &&
      boxes.every((box) => [box.top + 2, box.bottom - 2].every((y) => isOurs(box.left + 4, y)))
    );
  });
}

test("markers and keys go to the stakes that paid most, and dynamite leaves out duds", async () => {
  // bob always plays 1. ada draws with a 1 and wins with a 2, so a run of N games pays N. She has 3 sticks.
  const run = (games) => [...Array(games - 1).fill(1), 2];
  const moves = [
    ...[2, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 255, 11].flatMap(run),
    0,
    0,
    0,
    0,
    ...Array(60).fill(1),
  ];
  const settings = { games: moves.length, practice: true };
  const page = await show(named(playMatch(moves, [1], { game: bouldersRules, settings }), "ada", "bob"));
  for (const stake of [3, 4, 5, 6, 7, 8, 9, 10, 255, 11, 11]) {
    await page.keyboard.press("s");
    await textOf(page, ".stake b").toBe(String(stake));
  }
  for (const _ of Array(5)) await page.keyboard.press("d");
  await textOf(page, ".place b").toBe("Game 326");
  await page.getByRole("button", { name: "Biggest: 255" }).click();
  await textOf(page, ".outcome").toBe("ada squishes bob for 255 points.");
  expect(await page.locator("button.coin-mark").getAttribute("title")).toBe(
    "Game 312: ada wins the biggest stake, 255",
  );
});

test("the caption gives the rule", async () => {
  const page = await show(bouldersReplay());
  for (const rule of [
    "2 is at most twice 1",
    "3 is more than twice 1",
    "Dynamite beats",
    "the stake carries",
  ]) {
    await textOf(page, "figcaption").toContain(rule);
    await page.keyboard.press("ArrowRight");
  }
});

test("a log has room beside all eight botlets, can be enlarged, and says what was cut", async () => {
  const replay = talkativeReplay();
  const page = await show(replay, "", PROJECTOR);
  const linesInView = () =>
    page
      .locator(".log.seat0 pre")
      .evaluate((pre) => pre.parentElement.clientHeight / parseFloat(getComputedStyle(pre).lineHeight));
  expect(await linesInView()).toBeGreaterThan(10);
  expect(await isInView(page.locator(".panel.seat0 li").nth(7))).toBe(true);
  await page.getByLabel("Enlarge the logs").first().click();
  await expect.poll(linesInView).toBeGreaterThan(20);

  const kept = replay.players[0].log.map(({ turn }) => turn);
  const gap = kept.findIndex((turn, index) => kept[index + 1] > turn + 1);
  await page.getByRole("slider").fill("50");
  await textOf(page, ".log.seat1 .lines").toMatch(
    new RegExp(
      `cut from tick ${kept[gap]} to tick ${kept[gap + 1]}\\..*arena rerun match.json YOUR_BOT --seat 1$`,
    ),
  );
});

test("a label at the board's edge stays on the board", async () => {
  const page = await show(talkativeReplay());
  const greenColumns = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4)
        if (data[at + 1] > 240 && data[at] < 20) columns.add((at / 4) % width);
      return [...columns].map((column) => column / width);
    });
  await expect.poll(async () => (await greenColumns()).length).toBeGreaterThan(100);
  // The board has a margin of 4% on each side.
  expect((await greenColumns()).filter((share) => share < 0.04 || share > 0.96)).toEqual([]);
});

test.for([PHONE, PROJECTOR])(
  "at $viewport.width wide, a forfeit's cause, turn and next step are in view",
  async (screen) => {
    const replay = talkativeReplay(64);
    const page = await show(replay, "", screen);
    for (const text of ["crashed on tick 64", "out of ideas", "arena rerun match.json YOUR_BOT --seat 0"]) {
      expect(await isInView(page.locator(".top").getByText(text))).toBe(true);
    }
    const [log, timeline] = await Promise.all(
      [".log.seat0", ".timeline"].map((part) => page.locator(part).boundingBox()),
    );
    expect(log.y + log.height <= timeline.y || log.y >= timeline.y + timeline.height).toBe(true);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("save the replay").click(),
    ]);
    expect(download.suggestedFilename()).toBe("match.json");
    expect(parseReplay(readFileSync(await download.path())).players[0].fault).toEqual(
      replay.players[0].fault,
    );
  },
);

test("a forfeited match is headed with the games that it should have had", async () => {
  await textOf(await show(crashedReplay()), ".facts").toContain("25 of 5,000 games");
});

test.for([
  ["team_alpha_submission_v1", "team_alpha_submission_v2", "_v1", "_v2"],
  ["the-class-of-2024013-final-entry", "the-class-of-2024031-final-entry", "-2024013", "-2024031"],
])("%s and %s can be told apart everywhere, at any width", async ([first, second, ...telling]) => {
  const page = await show(named(bouldersReplay(), first, second));
  for (const width of [280, 900, 1920]) {
    await page.setViewportSize({ width, height: 1080 });
    const shown = await page.locator(".name").evaluateAll((names) =>
      names.map((name) => {
        const part = name.querySelector(".telling");
        const [inner, outer] = [part, name.closest(".card, .box, .scene, .top")].map((box) =>
          box.getBoundingClientRect(),
        );
        const whole =
          inner.left >= outer.left && inner.right <= outer.right && part.scrollWidth <= part.clientWidth + 1;
        return `${name.textContent} ${whole ? part.dataset.text : "is cut"}`;
      }),
    );
    expect(new Set(shown)).toEqual(new Set([`${first} ${telling[0]}`, `${second} ${telling[1]}`]));
  }
});
