import { readFileSync } from "node:fs";
import { parseReplay } from "@arena/game";
import { afterEach, expect } from "vitest";
import { useBrowser, useChromium } from "./browser";
import { usePlaces } from "./places";

export const PROBLEM = ".draft [role=alert] .words";
export const NOTICE = ".draft .notice .words";
export const FAULT_LINE = ".fault-line";
export const HEADLINE = ".write .headline h1";
/** Python takes seconds to start, and far longer on a busy machine. */
const RUN_MS = 100_000;

/** A Boulders bot in TypeScript, with `body` from line 5. */
export const typescriptBot = (...body) =>
  [
    'import { BouldersBot, type BouldersView, timeLeftMs } from "@arena/bot-sdk";',
    "",
    "export default class Mine extends BouldersBot {",
    "  play(view: BouldersView): number {",
    ...body.map((line) => `    ${line}`),
    "  }",
    "}",
  ].join("\n");

/** A Boulders bot in Python, with `body` from line 5. */
export const pythonBot = (...body) =>
  [
    "from boulders import Bot, run, time_left_ms",
    "",
    "class Mine(Bot):",
    "    def play(self, view):",
    ...body.map((line) => `        ${line}`),
    "",
    "run(Mine)",
  ].join("\n");

function store(choices) {
  for (const [name, value] of Object.entries(choices)) localStorage[`arena-playground/${name}`] = value;
}

/** Turns a page to the editor, on a game and a language. */
async function openEditor(page, addressOf, place, game, language = "TypeScript") {
  const address = await addressOf(place, game.toLowerCase());
  // The choices are stored beforehand, since a click would come after the other language had been loaded. An init
  // script will not do: a page on disk that touches its storage so early may get an empty one, which Chromium drops.
  await page.goto(String(new URL("contest.js", address)));
  await page.evaluate(store, { game: game.toLowerCase(), language: language.toLowerCase() });
  await page.goto(String(address));
  return Object.assign(withSteps(page), { server: await addressOf.servers.get(game.toLowerCase()) });
}

/** Gives a page the steps that tests take in the editor. */
export function withSteps(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const editor = page.getByRole("textbox", { name: "Your bot's code" });
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  };
  const write = async (text) => {
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  const finished = () => button("Stop").waitFor({ state: "detached", timeout: RUN_MS });
  return Object.assign(page, {
    button,
    editor,
    download,
    write,
    finished,
    async draft() {
      await page.locator(".cm-content").waitFor({ state: "attached" });
      return (await page.locator(".cm-line").allTextContents()).join("\n");
    },
    replay: async () => parseReplay((await download("Download replay")).text),
    /** Runs this text, or else the draft as it is. */
    async run(text?) {
      if (text) await write(text);
      await button("Run").click();
      await finished();
    },
    openFile: (name, content) =>
      page
        .locator(".draft input[type=file]")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
  });
}

/** Gives a test file one browser. The function returned opens the editor in a place, on a game and a language. */
export function useWriteView() {
  const openPage = useBrowser();
  const addressOf = usePlaces();
  return async (place, game, language?) =>
    openEditor(await openPage(new URL("about:blank")), addressOf, place, game, language);
}

/**
 * Gives a test file one page, since a language is slow to load. The function returned gives it on Write, in a game.
 * A test fails on any error in the page, and on any request to another site.
 */
export function useSharedWriteView(place, language, options = {}) {
  const browser = useChromium();
  const addressOf = usePlaces(options);
  const faults: string[] = [];
  let opened: ReturnType<typeof openEditor> | undefined;
  const open = async (game) => {
    const page = await (await browser()).newPage({ reducedMotion: "reduce" });
    const home = new URL("/", await addressOf(place, game.toLowerCase())).href;
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("dialog", (dialog) => dialog.accept());
    page.on("request", (request) => {
      // What a bot tries from its frame is refused before it leaves.
      if (request.frame() !== page.mainFrame()) return;
      if (![home, "data:", "blob:"].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    return openEditor(page, addressOf, place, game, language);
  };
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  return async (game) => {
    opened ??= open(game);
    const page = await opened;
    await page.getByRole("link", { name: "Write", exact: true }).click();
    if (place === "from disk") await page.button(game).click();
    return page;
  };
}
