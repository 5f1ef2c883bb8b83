// Measures the viewer's figures in bench/README.md. Build everything first.
// Usage: node packages/viewer/scripts/measure.mjs [CHROMIUM]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playMatch } from "@arena/bot-sdk";
import { bouldersRules } from "@arena/boulders-core";
import { formatReplay, Random } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { renderReplayPage, writeSite } from "@arena/viewer/node";
import { chromium } from "playwright-core";

const random = new Random(1);
const scratch = mkdtempSync(join(tmpdir(), "arena-measure-"));
const list = (length, make) => Array.from({ length }, (_, index) => make(index));

const lowPosition = () => random.pick([1, 2, 4]);

function boulders(games, move) {
  const settings = { games, practice: true };
  return playMatch(list(games, move), list(games, move), { game: bouldersRules, settings });
}

/** A round robin that keeps one replay for each pairing. */
function roundRobin(bots, rounds, replay) {
  const names = list(bots, (index) => `bot${index}`);
  const tally = { wins: rounds, draws: 0, losses: 0, margin: 12.5, distinct: rounds };
  const pairings = names.flatMap((a, index) => names.slice(index + 1).map((b) => ({ a, b, ...tally })));
  const rating = { elo: 0, low: -50, high: 50 };
  const standings = names.map((name, index) => ({
    rank: index + 1,
    name,
    points: 1,
    forfeits: 0,
    rating,
    reason: { figure: "1 point", tieBreak: null },
    ...tally,
  }));
  const empty = { cycles: [], bracket: null, clocks: [], skipped: [], passedOver: [], notes: [], time: null };
  const result = {
    game: "boulders",
    seed: "1",
    format: "round-robin",
    settings: {},
    standings,
    pairings,
    ...empty,
  };
  const outcome = {
    stage: "round robin",
    scores: [2600, 2400],
    winner: 0,
    faults: [null, null],
    usedMs: [1.25, 2.5],
  };
  function* matches() {
    for (const { a, b } of pairings) {
      for (let round = 0; round < rounds; round++) {
        const key = `${a} ${b} ${round}`;
        yield {
          key,
          round,
          seed: key.padEnd(32, "0"),
          names: [a, b],
          replay: round === 0 ? key : null,
          ...outcome,
        };
      }
    }
  }
  const bytes = Buffer.from(formatReplay(replay));
  return { result, matches: { [Symbol.iterator]: matches }, readReplay: () => bytes };
}

async function timeWrite(label, folder, options) {
  const [cpu, before] = [process.cpuUsage(), process.memoryUsage.rss()];
  let peak = before;
  const sampler = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 10);
  const index = await writeSite(join(scratch, folder), options);
  clearInterval(sampler);
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    `${label}: ${Math.round((user + system) / 1000)} ms of CPU, ${Math.round((peak - before) / 1e6)} MB more`,
  );
  return index;
}

/** The CPU time of the page's main thread, for opening it and for a seek to a random turn. */
async function timePage(browser, label, path, turns) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (wanted) =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
  await page.goto(pathToFileURL(path).href);
  await page.locator("h1").waitFor();
  const opened = await metric("TaskDuration");
  const seeks = list(turns ? 30 : 0, () => random.int(turns));
  await page.evaluate(async (targets) => {
    const slider = document.querySelector("#arena > div").shadowRoot.querySelector("[type=range]");
    for (const turn of targets) {
      slider.value = turn;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
  }, seeks);
  const seek = turns
    ? `, seeks in ${((1000 * ((await metric("TaskDuration")) - opened)) / seeks.length).toFixed(1)} ms`
    : "";
  console.log(`${label}: opens in ${Math.round(1000 * opened)} ms${seek}`);
  await page.close();
}

function writePage(label, replay) {
  const html = renderReplayPage(replay);
  console.log(`${label}: a page of ${Math.round(Buffer.byteLength(html) / 1000)} kB`);
  writeFileSync(join(scratch, `${label}.html`), html);
  return join(scratch, `${label}.html`);
}

const usual = boulders(25_000, lowPosition);
await timeWrite("28 replays of 25,000 games", "small", roundRobin(8, 10, usual));
await timeWrite("the same again", "small", roundRobin(8, 10, usual));
await timeWrite("the same without logs", "small", { ...roundRobin(8, 10, usual), logs: false });
const field = roundRobin(200, 10, boulders(1000, lowPosition));
const site = await timeWrite("200 bots, 199,000 matches, 19,900 replays of 1,000 games", "large", field);
await timeWrite("the same again", "large", field);

const worst = boulders(25_000, () => 1e9 + random.int(1_147_483_647));
const noise = () => String.fromCharCode(...list(1024, () => 33 + random.int(94)));
for (const player of worst.players) player.log = list(128, (turn) => ({ turn, text: noise() }));
writePage("ten-digit moves and full logs", worst);
const orders = () =>
  list(1000, (tick) => `move ${tick % 64} ${random.int(64)} ${random.int(64)} ${random.int(3)}`);
const largest = playMatch(orders(), orders(), {
  game: toonsplatRules,
  settings: { size: 64, botlets: 64, ticks: 10_000 },
});

const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });
await timePage(browser, "25,000 games", writePage("25,000 games", usual), 25_000);
await timePage(browser, "the largest ToonSplat", writePage("the largest ToonSplat", largest), 10_000);
await timePage(browser, "the site of 200 bots", site);
await browser.close();
rmSync(scratch, { recursive: true, force: true });
