import { formatReplay } from "@arena/game";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { renderReplayPage, writeSite } from "../src/node";
import { textOf } from "./browser";
import { useViewer } from "./pages";
import { drawnPebbles, HOSTILE, pebbles, pebblesReplay, SECRET, tournament } from "./samples";

const test = testWith("chromium");
const { open, openHtml, openWithScript } = useViewer();

async function expectThirdTurn(page) {
  await textOf(page, ".game-picture figcaption").toBe("Points: 1");
  const box = (selector) =>
    page.locator(selector).evaluate((shape) => {
      const { x, y, width, height } = shape.getBBox();
      return [x, y, width, height].map(Math.round);
    });
  expect(await box(".shapes rect")).toEqual([0, 0, 1, 1]);
  expect(await box(".drawings.seat0 rect")).toEqual([3, 1, 1, 1]);
  await textOf(page, ".action code").toBe("pass | 4");
}

test("a game's picture is shown with its bots' drawings, and only shapes reach the page", async () => {
  const html = renderReplayPage(pebblesReplay(), { game: drawnPebbles });
  for (const code of [SECRET, "pebbles.score"]) expect(html).not.toContain(code);
  const page = await openHtml(html, "#turn=2");
  await expectThirdTurn(page);
  await textOf(page, ".shapes text").toBe(HOSTILE);
  const [label, floor] = await Promise.all(
    [".drawings text", ".shapes line"].map((part) => page.locator(part).boundingBox()),
  );
  expect(label.x + label.width).toBeLessThan(floor.x + floor.width);

  await page.keyboard.press("d");
  await textOf(page, ".drawings text").toBe("");
  await page.keyboard.press("p");
  await expect.poll(() => page.locator("button.exchange").count()).toBe(9);
});

test("the results site shows it too", async () => {
  const { result, matches } = tournament();
  const readReplay = () => formatReplay(pebblesReplay());
  const options = { result: { ...result, game: "pebbles" }, matches, readReplay, game: drawnPebbles };
  const page = await open(await writeSite(folderWith({}), options), "#bot=ada&vs=bob");
  await page.locator("a[href*='replay=']").first().click();
  await page.getByRole("slider").fill("2");
  await expectThirdTurn(page);
});

test("and so does a mounted viewer that is given the game", async () => {
  const page = await openWithScript(`
    import { mountViewer } from "@arena/viewer";
    import { drawnPebbles, pebblesReplay } from "./samples";
    mountViewer(document.body, { replay: pebblesReplay(), game: drawnPebbles, turn: 2 });`);
  await expectThirdTurn(page);
});

test("a faulty picture is explained beside the transcript, and drawings need no picture", async () => {
  const drawPosition = () => ({
    width: 1,
    height: 1,
    shapes: [{ type: "circle", x: 0, y: 0, radius: "big" }],
  });
  const faulty = await openHtml(
    renderReplayPage(pebblesReplay(), { game: { ...pebbles, drawPosition } }),
    "#turn=2",
  );
  await textOf(faulty, "[role=alert]").toContain(
    'picture.shapes[0].radius should be a number, 0 or more, but is "big"',
  );
  await textOf(faulty, "[aria-current=true] .answer").toBe("0 | 4");

  const bare = await openHtml(renderReplayPage(pebblesReplay()), "#turn=2");
  await textOf(bare, ".drawings text").toContain("a label");
});
