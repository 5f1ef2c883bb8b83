// What people wait for in a browser. Each page is opened from disk, in a new Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playgroundFolder } from "@arena/playground";
import { chromium } from "playwright-core";
import { starterOf } from "./bots.mjs";
import { arena, beside, medianFigures, node, playTournament, scratch, write } from "./measure.mjs";
import { FIELDS, swissOf } from "./organiser.mjs";

const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell";
const MATCHES = { "25,000 games": 25_000, "250,000 games": 250_000 };

/** Times `act` in a new browser, after `prepare`. The memory is the peak of its largest process. */
async function timeInBrowser(act, prepare = () => {}) {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(300_000);
    await prepare(page);
    const start = performance.now();
    await act(page);
    // The frame that shows it has to be drawn too.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const ms = performance.now() - start;
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peakKb = ({ id }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    return { ms, peakMb: Math.max(...processInfo.map(peakKb)) / 1024 };
  } finally {
    await browser.close();
  }
}

async function open(path, selector) {
  const time = (file, shown) =>
    timeInBrowser(async (page) => {
      await page.goto(pathToFileURL(join(scratch, file)).href);
      await page.locator(shown).first().waitFor();
    });
  return beside(await time(path, selector), await time(write("plain.html", "<h1>Plain</h1>"), "h1"));
}

function writePage(games) {
  arena(
    "match",
    "boulders",
    "saver",
    "random",
    "--set",
    `games=${games},practice=true`,
    "--replay",
    "replay.json",
  );
  const view = () =>
    beside(arena("view", "replay.json", "--out", "replay.html"), node("-e", 'require("./replay.json")'));
  return medianFigures(view);
}

async function play100(title, language, file) {
  const played = await timeInBrowser(
    async (page) => {
      await page.getByRole("button", { name: "Play 100" }).click();
      await page.locator(".series h2", { hasText: "Your bot beats random" }).waitFor();
      await page.getByRole("button", { name: "Stop", exact: true }).waitFor({ state: "detached" });
    },
    async (page) => {
      await page.goto(pathToFileURL(join(playgroundFolder, "index.html")).href);
      for (const name of ["ToonSplat", title]) await page.getByRole("button", { name, exact: true }).click();
      await page.waitForFunction(() => document.querySelector(".activity")?.textContent === "");
    },
  );
  const bot = write(`played/${file}`, starterOf(language, file, "the playground"));
  return beside(played, playTournament("toonsplat", [bot, "random"], "out", "--rounds", 100));
}

export const PAGES = [
  {
    name: "view",
    title: "`arena view --out`",
    floor: "Reading the JSON in Node",
    sizes: MATCHES,
    measure: writePage,
  },
  {
    name: "replay",
    title: "Opening that page",
    floor: "Opening a page of one word",
    sizes: MATCHES,
    measure: (games) => writePage(games) && open("replay.html", "[type=range]"),
  },
  {
    name: "site",
    title: "Opening the Swiss tournament's site",
    floor: "Opening a page of one word",
    sizes: FIELDS,
    measure: (count) => open(`${swissOf(count).folder}/index.html`, "tbody tr"),
  },
  ...[
    ["TypeScript", "typescript", "ts"],
    ["Python", "python", "py"],
  ].map(([title, language, ending]) => ({
    name: `play-100-${ending}`,
    title: `The playground's Play 100 in ${title}`,
    floor: "`arena tournament` of as many matches",
    measure: () => play100(title, language, `starter.${ending}`),
  })),
];
