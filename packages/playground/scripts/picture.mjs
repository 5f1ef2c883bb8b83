// Retakes the manual's picture of the editor. Usage, after a build: node picture.mjs [CHROMIUM]
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { playgroundFolder } from "@arena/playground";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
  await page.goto(String(pathToFileURL(join(playgroundFolder, "index.html"))));
  await page.getByLabel("seed").fill("7");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.locator(".write .headline h1").click();
  for (let tick = 0; tick < 40; tick++) await page.keyboard.press("ArrowRight");
  // This takes the focus, and its ring, off the viewer.
  await page.getByRole("tab", { name: "Match" }).click();
  await page.screenshot({
    path: fileURLToPath(new URL("../../../docs/images/playground.png", import.meta.url)),
  });
} finally {
  await browser.close();
}
