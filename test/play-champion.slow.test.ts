import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { playMatch } from "@arena/bot-sdk";
import { bouldersBots } from "@arena/bots";
import { chromium } from "playwright-core";
import { build, createLogger, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { textOf } from "../packages/viewer/test/browser";
import { folderWith } from "./support/folders";
import { findProgram, testWith } from "./support/programs";

const root = "examples/play-champion";

test("the page in which a person plays champion is under 40 lines", () => {
  expect(readdirSync(root)).toEqual(["index.html"]);
  expect(readFileSync(join(root, "index.html"), "utf8").split("\n").length).toBeLessThan(40);
});

testWith("chromium")("vite bundles that page without a warning, and it plays playMatch's match", async () => {
  const warnings = [];
  const customLogger = { ...createLogger("error"), warn: (text) => warnings.push(text) };
  const config = {
    root,
    configFile: false,
    customLogger,
    build: { outDir: folderWith(), emptyOutDir: true },
  };
  const { output } = await build(config);
  expect(warnings).toEqual([]);
  const [{ moduleIds }] = output;
  const bundled = moduleIds
    .filter((id) => id.includes("packages/bots/"))
    .map((id) => readFileSync(id, "utf8"));
  expect(bundled.join()).toContain("extends BouldersBot");
  expect(bundled.join()).not.toContain("extends ToonSplatBot");

  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.clock.setFixedTime(7);
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByRole("button", { name: "Dynamite" }).click();
  await page.getByRole("button", { name: "2" }).evaluate((button) => {
    for (let game = 1; game < 100; game++) button.click();
  });

  const moves = [0, ...Array(99).fill(2)];
  const { players } = playMatch(moves, bouldersBots.champion, {
    seed: 7,
    settings: { games: 100, practice: true },
  });
  await textOf(page, ".score b").toBe(`${players[0].score} | ${players[1].score}`);
  await textOf(page, ".outcome").toBe("champion wins the match.");
  expect(await page.getByRole("button", { name: "Dynamite" }).isDisabled()).toBe(true);
});
