import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import {
  expectLogsAndDrawings,
  expectNothingLeftOver,
  expectStopped,
  expectToPlayOn,
  pointAt,
} from "./expectations";
import { expectNothingReached } from "./reach";
import { FAULT_LINE, HEADLINE, NOTICE, PROBLEM, typescriptBot, useSharedWriteView } from "./write";

const test = testWith("chromium");
const open = useSharedWriteView("from disk", "TypeScript");
const SUGGESTIONS = ".cm-completionLabel";
const TOOLTIP = ".cm-tooltip-hover";

/** It logs, draws, and uses the language's own random numbers. */
const ARTIST = `import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
enum Pace { Slow = 3 }
export default class Artist extends ToonSplatBot {
  tick(view: ToonSplatView): void {
    if (view.tick % Pace.Slow > 0) return;
    const to = { x: Math.floor(Math.random() * view.size), y: this.random.int(view.size) };
    this.move(view.tick % view.botlets, to.x, to.y);
    this.drawLabel(to, "là");
    console.log("<b>tick</b>", view.tick);
  }
}`;

const toonsplatBot = (members) =>
  `import { ToonSplatBot } from "@arena/bot-sdk";\nexport default class extends ToonSplatBot { ${members} }`;

/** On a laptop, the board and the controls show without scrolling, and a growing lead does not move them. */
async function expectMatchInView(page) {
  const boxOf = (selector) => page.locator(`.write ${selector}`).first().boundingBox();
  for (const [width, height] of [
    [1440, 900],
    [1366, 768],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const cardHeights = new Set();
    for (const tick of ["5", "90", "100"]) {
      await page.getByRole("slider").fill(tick);
      await textOf(page, ".write .place b").toBe(tick === "100" ? "The end" : `Tick ${tick}`);
      cardHeights.add((await boxOf(".card")).height);
    }
    expect(cardHeights.size).toBe(1);
    const room = await boxOf(".tab-panel");
    for (const part of [await boxOf(".board"), await boxOf(".timeline")]) {
      expect(part.y).toBeGreaterThan(room.y);
      expect(part.y + part.height).toBeLessThan(room.y + room.height);
    }
  }
}

test("the starter's match fits a laptop's screen, and its seat is taken over at the turn on show", async () => {
  const page = await open("ToonSplat");
  await page.run();
  await textOf(page, HEADLINE).toBe("bot beats random");
  await expectMatchInView(page);
  await page.getByRole("slider").fill("97");
  await textOf(page, ".write .take-over p").toBe("Take over at tick 97");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.button("Play as bot").click();
  await textOf(page, ".hand-stage h2").toBe("human | random");
  await textOf(page, ".by-hand .left").toBe("3 ticks left");
});

test("a bot plays the same match under arena match, and plays on against a person", async () => {
  const page = await open("ToonSplat");
  await expectToPlayOn(page, await expectLogsAndDrawings(page, ARTIST));
});

test("a misspelt method is named under the editor", async () => {
  const page = await open("ToonSplat");
  await page.run(toonsplatBot("init() {} Tick() {}"));
  await textOf(page, NOTICE).toBe(
    "Your bot ran, but its Tick() is not called by a match. Did you mean tick()?",
  );
});

test("nothing passes from one match to the next", async () => {
  const hoarder = toonsplatBot(`init() {
    for (const place of [globalThis, Math, Array.prototype, ToonSplatBot.prototype.drawLine] as any[]) {
      if (Object.hasOwn(place, "left")) throw new Error("it survived");
      Object.defineProperty(place, "left", { value: 1 });
    }
  }`);
  await expectNothingLeftOver(await open("ToonSplat"), hoarder);
});

test("the editor has the SDK's completion, docs and errors", async () => {
  const page = await open("Boulders");
  await page.write(typescriptBot("return view.thierLast;"));
  await textOf(page, ".cm-lintRange-error").toBe("thierLast");
  await page.locator(".cm-lintRange-error").hover();
  await textOf(page, TOOLTIP).toBe(
    "Property 'thierLast' does not exist on type 'BouldersView'. Did you mean 'theirLast'?",
  );
  await textOf(page, `${TOOLTIP} code`).toBe("'thierLast' | 'BouldersView' | 'theirLast'");
  await pointAt(page, "BouldersView");
  await textOf(page, TOOLTIP).toMatch(/BouldersView.*What a player knows/s);

  await page.write(`${typescriptBot("return 1;")}\n`);
  await page.keyboard.type("(view: BouldersView) => view.theirH");
  await textOf(page, SUGGESTIONS).toBe("theirHistory");
  await page.locator(SUGGESTIONS).click();
  await page.keyboard.type(".includes(DYNAM");
  await textOf(page, SUGGESTIONS).toBe("DYNAMITE");
  await page.locator(SUGGESTIONS).click();
  await expect.poll(page.draft).toMatch(/^import .*DYNAMITE.*view\.theirHistory\.includes\(DYNAMITE\)$/s);
  await textOf(page, ".cm-lintRange-error").toBe("");
});

test("a type error is named after the run, and a mistake of syntax in its place", async () => {
  const page = await open("Boulders");
  await page.run(typescriptBot("const a = 1;", "return view.thierLast ?? a;"));
  await textOf(page, NOTICE).toMatch(/^Your bot ran, but line 6 has a type error: Property 'thierLast'/);
  await textOf(page, PROBLEM).toBe("");
  await page.button("Go to line 6").click();
  await textOf(page, FAULT_LINE).toContain("thierLast");
  await page.run(typescriptBot("return Math.max(1 2);"));
  await textOf(page, NOTICE).toBe("TypeScript cannot read your bot: ',' expected.");
  await textOf(page, `${NOTICE} code`).toBe("','");
});

test("a failed run leads to its line", async () => {
  const page = await open("Boulders");
  for (const [text, message, line] of [
    [typescriptBot("const a = 1;", "return a +;"), /cannot read your bot: Expression expected/, 6],
    [typescriptBot("return -1;"), /on game 0: .*-1/, 4],
    [`import "node:fs";\n${typescriptBot("return 1;")}`, /can import only "@arena\/bot-sdk"/, 1],
    [typescriptBot("if (view.game < 3) return 1;", "return [][0].x;"), /on game 3: it threw TypeError/, 6],
  ])
    await expectStopped(page, text, message, line);
  await page.editor.press("ControlOrMeta+Home");
  await page.button("Go to line 6").click();
  await page.keyboard.insertText("§");
  expect((await page.draft()).split("\n")[5].trim()).toBe("§return [][0].x;");
  await textOf(page, FAULT_LINE).toBe("");
});

test("from disk too, a bot reaches no network, cookie or storage", async () => {
  await expectNothingReached(await open("Boulders"));
});

test("the rules and the API follow the game", async () => {
  const page = await open("ToonSplat");
  await page.getByRole("tab", { name: "Rules" }).click();
  await textOf(page, ".rules").toMatch(/The rules of ToonSplat.*Two teams/s);
  await page.keyboard.press("ArrowRight");
  await textOf(page, ".api").toMatch(/cancelAllOperations\(botlet: number\).*timeLeftMs/s);
});
