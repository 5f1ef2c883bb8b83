// Makes the viewer's pictures in docs/images from real matches. Build everything first.
// Usage: node packages/viewer/scripts/pictures.mjs [CHROMIUM]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { boulders } from "@arena/bots";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const images = join(root, "docs", "images");
const scratch = mkdtempSync(join(tmpdir(), "arena-pictures-"));
const command = join(root, "apps", "cli", "bin", "arena.cjs");
const viewport = { width: 1360, height: 765 };

function arena(...words) {
  execFileSync(process.execPath, [command, ...words], {
    cwd: scratch,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

function playAndView(game, ...bots) {
  arena("match", game, ...bots, "--seed", "7", "--replay", `${game}.json`);
  arena("view", `${game}.json`, "--out", `${game}.html`);
  return JSON.parse(readFileSync(join(scratch, `${game}.json`), "utf8"));
}

const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });

async function photograph(name, file, hash, colorScheme, keys = []) {
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL(join(scratch, file))}${hash}`);
  await page.locator("h1").waitFor();
  for (const key of keys) await page.keyboard.press(key);
  // The results page goes on below its tables.
  const [tables] = await page.locator(".stack").all();
  const box = await tables?.boundingBox();
  const clip = { x: 0, y: 0, width: viewport.width, height: box ? box.y + box.height + 12 : viewport.height };
  await page.screenshot({ path: join(images, `${name}.png`), fullPage: true, clip });
}

try {
  mkdirSync(images, { recursive: true });
  const [first, second] = playAndView("boulders", "champion", "markov").players.map(({ actions }) => actions);
  // A squish for a raised stake, some way into the match.
  const squish = first.findIndex(
    (move, game) => game > 1800 && move === 4 && second[game] === 2 && first[game - 1] === second[game - 1],
  );
  await photograph("boulders", "boulders.html", `#turn=${squish}`, "light");

  playAndView("toonsplat", "champion", "pathfinder");
  await photograph("toonsplat", "toonsplat.html", "#turn=25", "dark", ["c"]);

  for (const [game, turn, colorScheme, keys, ...words] of [
    ["four-in-a-row", 42, "light", [], "careful", "schemer", "--seed", "3"],
    ["light-cycles", 60, "dark", [], "ada=cutter", "bob=cutter", "--seed", "3"],
    ["briscola", 11, "light", ["2"], "thrifty", "counter", "--seed", "7"],
  ]) {
    const module = join(root, "examples", `${game}.ts`);
    arena("match", module, ...words, "--replay", `${game}.json`);
    arena("view", `${game}.json`, "--game", module, "--out", `${game}.html`);
    await photograph(game, `${game}.html`, `#turn=${turn}`, colorScheme, keys);
  }

  const bots = Object.keys(boulders.houseBots).reverse();
  arena("tournament", "boulders", ...bots, "--seed", "7", "--out", "results");
  await photograph("results", join("results", "index.html"), "", "light");
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
