// Makes the pictures in docs/images from real matches. Build everything first.
// The live contest needs bubblewrap. Usage: node packages/viewer/scripts/pictures.mjs [CHROMIUM]
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const images = join(root, "docs", "images");
const scratch = mkdtempSync(join(tmpdir(), "arena-pictures-"));
const command = join(root, "apps", "tournament", "bin", "arena.cjs");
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

/** A bot whose botlets walk to squares at most `reach` away, of which it prefers those that it does not hold. */
const roamer = (reach) => `import { distance, Mode, Paint, ToonSplatBot, toPoint } from "@arena/bot-sdk";
export default class extends ToonSplatBot {
  tick(view) {
    const squares = this.random.shuffled(Array.from(view.board, (_, index) => toPoint(index, view.size)));
    view.mine.forEach((here, botlet) => {
      if (view.queues[botlet].length > 0) return;
      const near = squares.filter((square) => distance(here, square) <= ${reach});
      const { x, y } = near.find(({ x, y }) => view.paintAt(x, y) !== Paint.Mine) ?? near[0];
      this.move(botlet, x, y, Mode.Random);
    });
  }
}`;

/** Enters a few bots in a live contest, and waits until their ratings have settled. */
async function fillLadder(url, joinCode) {
  for (const [name, reach] of Object.entries({ tiptoe: 1, stroller: 2, rambler: 4, globetrotter: 18 })) {
    const account = JSON.stringify({ name, password: randomUUID(), joinCode });
    const { token } = await (await fetch(`${url}/api/accounts`, { method: "POST", body: account })).json();
    const body = new FormData();
    body.append("file", new Blob([roamer(reach)]), "bot.js");
    await fetch(`${url}/api/versions`, {
      method: "POST",
      body,
      headers: { Authorization: `Bearer ${token}` },
    });
  }
  for (let waited = 0; waited < 900; waited++) {
    const { standings } = await (await fetch(`${url}/api/ladder`)).json();
    if (standings.filter(({ isHouse, provisional }) => !isHouse && !provisional).length === 4) return;
    await pause(1000);
  }
  throw new Error("The ladder has not settled.");
}

async function photographContest() {
  const deadline = new Date(Date.now() + 50 * 60_000).toISOString();
  const keys = `game = "toonsplat"\ntitle = "Spring cup"\ndeadline = ${deadline}\nhouse-bots = ["random", "sweeper", "painter", "champion"]`;
  writeFileSync(join(scratch, "contest.toml"), keys);
  const password = randomUUID();
  const server = spawn(process.execPath, [command, "serve", "contest.toml", "--port", "0", "--json"], {
    cwd: scratch,
    env: { ...process.env, ARENA_ADMIN_PASSWORD: password },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    const { url, joinCode } = JSON.parse(await once(createInterface(server.stdout), "line"));
    await fillLadder(url, joinCode);
    const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
    await page.goto(url);
    await page.getByText("globetrotter").first().waitFor();
    await page.screenshot({ path: join(images, "ladder.png") });

    await page.request.post(`${url}/api/sessions`, { data: { name: "admin", password } });
    await page.goto((await (await page.request.get(`${url}/api/admin`)).json()).projectorUrl);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.getByRole("img", { name: "The board" }).waitFor();
    await pause(6000);
    await page.screenshot({ path: join(images, "projector.png") });
  } finally {
    server.kill();
    await ended;
  }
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

  const bots = [
    "champion",
    "equilibrium",
    "markov",
    "counter",
    "saver",
    "random",
    "squisher",
    "cycler",
    "constant",
  ];
  arena("tournament", "boulders", ...bots, "--seed", "7", "--out", "results");
  await photograph("results", join("results", "index.html"), "", "light");

  await photographContest();
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
