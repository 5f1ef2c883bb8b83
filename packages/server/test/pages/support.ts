import { toonsplat } from "@arena/bots";
import { serveContest } from "@arena/server";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "../../../../test/support/folders";
import { accessibilityFaults } from "../../../viewer/test/axe";

export { useChromium } from "../../../viewer/test/browser";

export const ADMIN_PASSWORD = "the organiser's own";

/** A contest of short matches, which ends with the test. */
export async function serve(options = {}) {
  const server = await serveContest({
    game: toonsplat,
    settings: { ticks: 12 },
    houseBots: [],
    jobs: 1,
    port: 0,
    dir: folderWith(),
    adminPassword: ADMIN_PASSWORD,
    public: true,
    passwordCost: [16, 1, 1],
    ...options,
  });
  onTestFinished(() => server.close());
  return server;
}

/** Holds a page to axe in both themes, and to the width of a small phone. */
export async function inspect(name, page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 340, height: 700 });
  expect
    .soft(
      await page.evaluate(() => document.querySelector("body > div").shadowRoot.firstChild.scrollWidth),
      name,
    )
    .toBe(340);
  await page.setViewportSize(size);
  expect.soft(await accessibilityFaults(page), name).toEqual([]);
}
