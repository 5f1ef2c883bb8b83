// How soon the playground's editor is usable, and how soon a run shows. It needs Chromium and Python.
// Usage: node bench/playground.mjs [REPEATS] [CHROMIUM] [FOLDER], where FOLDER is a playground that another release wrote
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { builtInGames } from "@arena/bots";
import { playgroundFolder } from "@arena/playground";
import { chromium } from "playwright-core";
import { ARENA, node, scratch } from "./throughput/measure.mjs";

const [repeats = 5, executablePath = "/usr/bin/chromium", folder = playgroundFolder] = process.argv.slice(2);
const GAMES = builtInGames.map(({ title }) => title);
const LANGUAGES = {
  TypeScript: { file: "bot.ts", targetMs: 1000 },
  Python: { file: "bot.py", targetMs: 3000 },
};
const EDITOR_TARGET_MS = 2000;

/** Runs in the page. It clicks any buttons that are named, and gives the milliseconds until a selector finds the text. */
async function timeUntil({ click, selector, text }) {
  const startMs = click ? performance.now() : 0;
  for (const name of click ?? []) {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => (button.ariaLabel ?? button.textContent) === name).click();
    await new Promise((done) => setTimeout(done));
  }
  const roots = () => [
    document,
    ...[...document.querySelectorAll(".viewer *")].flatMap((it) => it.shadowRoot ?? []),
  ];
  const isShown = () =>
    roots().some((root) => new RegExp(text).test(root.querySelector(selector)?.textContent ?? "\0"));
  do {
    await new Promise(requestAnimationFrame);
    const problem = document.querySelector(".draft [role=alert]");
    if (problem && !isShown()) throw new Error(problem.textContent);
  } while (!isShown());
  // The frame that shows it has to be drawn too.
  await new Promise((done) => setTimeout(done));
  return performance.now() - startMs;
}

const PROBLEM = ".draft [role=alert]";
const loaded = { selector: ".activity", text: "^$" };

/** Opens the playground in a new browser with nothing cached, which has stored these. */
async function inNewBrowser(stored, measure) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript((entries) => {
      if (parent === window)
        for (const [key, text] of entries) localStorage[`arena-playground/${key}`] = text;
    }, Object.entries(stored));
    await page.goto(pathToFileURL(join(folder, "index.html")).href, { waitUntil: "commit" });
    return await measure(page, (what) => page.evaluate(timeUntil, what));
  } finally {
    await browser.close();
  }
}

/**
 * The bot gives no move, so the page tells of its first turn as soon as that has been played.
 *
 * @param pauseMs - Before the clicks. For a moment after it has loaded, TypeScript keeps a core busy with its starter.
 */
function timeFirstTurn(pauseMs) {
  const bot =
    "from boulders import Bot, run\nclass Silent(Bot):\n    def play(self, view): pass\nrun(Silent)";
  return inNewBrowser({ game: "boulders", "draft/boulders/python": bot }, async (page, time) => {
    await time(loaded);
    await page.waitForTimeout(pauseMs);
    return time({ click: ["Python", "Run"], selector: PROBLEM, text: "stopped on game 0" });
  });
}

/** One visit. Each figure is a row's name and its milliseconds. */
async function visit(game) {
  const figures = {};
  await inNewBrowser({ game: game.toLowerCase() }, async (page, time) => {
    figures.editor = await time({ selector: ".cm-content[contenteditable=true]", text: "MyBot" });
    figures.compiler = await time(loaded);
    for (const [language, { file }] of Object.entries(LANGUAGES)) {
      if (language === "Python") figures.python = await time({ click: [language], ...loaded });
      await page.getByLabel("Seed").fill(language);
      figures[language] = await time({ click: ["Run"], selector: ".seed", text: `seed ${language}` });
      // This stops the viewer, which would otherwise play on beside the next measurement.
      await page.getByRole("tab", { name: "Ladder" }).click();
      const draft = (await page.locator(".cm-line").allTextContents()).join("\n");
      writeFileSync(join(scratch, file), draft);
    }
  });
  for (const [language, { file }] of Object.entries(LANGUAGES))
    figures[`command ${language}`] = node(
      ARENA,
      "match",
      game.toLowerCase(),
      file,
      "random",
      "--seed",
      language,
    ).ms;
  return figures;
}

const visits = Object.fromEntries(GAMES.map((game) => [game, []]));
const firstTurns = [];
for (let repeat = 0; repeat < repeats; repeat++) {
  firstTurns.push({ idle: await timeFirstTurn(2000), busy: await timeFirstTurn(0) });
  for (const game of GAMES) visits[game].push(await visit(game));
}

const median = (some, name) =>
  some.map((figures) => figures[name]).sort((a, b) => a - b)[Math.floor(some.length / 2)];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const target = (ms, limitMs) => `under ${limitMs / 1000} s${ms < limitMs ? "" : ": missed"}`;
const all = Object.values(visits).flat();
const [editor, compiler, python] = ["editor", "compiler", "python"].map((name) => median(all, name));
const rows = [
  ["Wait", "Time", "Against `arena match`", "Target"],
  ["---", "---", "---", "---"],
  ["The editor takes keys", seconds(editor), "", target(editor, EDITOR_TARGET_MS)],
  ["TypeScript has loaded", seconds(compiler), "", target(compiler, EDITOR_TARGET_MS)],
  ["Python loads", seconds(python), "", ""],
  ["Python loads, and plays a first turn", seconds(median(firstTurns, "idle")), "", ""],
  ["The same, beside TypeScript's first check", seconds(median(firstTurns, "busy")), "", ""],
];
for (const [language, { targetMs }] of Object.entries(LANGUAGES)) {
  for (const game of GAMES) {
    const [ms, commandMs] = [language, `command ${language}`].map((name) => median(visits[game], name));
    const ratio = `${(ms / commandMs).toFixed(1)}x the time`;
    rows.push([`A run of ${game} in ${language}`, seconds(ms), ratio, target(ms, targetMs)]);
  }
}
console.log(rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
