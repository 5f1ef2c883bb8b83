// Retakes the manual's pictures of a contest. It needs bubblewrap. Usage, after a build: node pictures.mjs [CHROMIUM]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { toonsplat } from "@arena/bots";
import { serveContest } from "@arena/server";
import { chromium } from "playwright-core";
import { Client } from "../test/client.mjs";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const STARTER = readFileSync(inRepository("games/toonsplat/kits/typescript/starter.ts"), "utf8");
const MATCHES = 100;

/** The starter, with one change each. */
const ENTRIES = {
  Rollers: ["", ""],
  "Paint thieves": ["!== Paint.Mine", "=== (view.tick < 20 ? Paint.None : Paint.Theirs)"],
  "Second thoughts": ["if (!target)", "if (!target || this.random.chance(0.15))"],
  "Half a team": ["if (!target)", "if (!target || botlet % 2)"],
  "Early night": ["if (!target)", "if (!target || view.tick > 70)"],
};

const dir = mkdtempSync(join(tmpdir(), "arena-pictures-"));
const server = await serveContest({
  game: toonsplat,
  dir,
  port: 0,
  title: "Spring cup",
  public: true,
  deadline: new Date(Date.now() + 45 * 60_000),
  houseBots: ["random", "sweeper", "pathfinder"],
});
const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });
try {
  const visitor = new Client(server.url);
  for (const [name, change] of Object.entries(ENTRIES)) {
    const account = { name, password: "long enough", joinCode: server.joinCode };
    const { token } = await visitor.post("/api/accounts", account);
    await new Client(server.url, token).upload(STARTER.replace(...change), "bot.ts");
  }
  while ((await visitor.get("/api/ladder")).matches < MATCHES) await sleep(1000);
  for (const [name, url, colorScheme, waitMs] of [
    ["ladder", server.url, "light", 2000],
    ["projector", server.projectorUrl, "dark", 8000],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1360, height: 765 }, colorScheme });
    await page.goto(url);
    await sleep(waitMs);
    await page.screenshot({ path: inRepository(`docs/images/${name}.png`) });
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(dir, { recursive: true });
}
