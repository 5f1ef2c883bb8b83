import { describe, expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { PLACES } from "./places";
import { FAULT_LINE, NOTICE, PROBLEM, pythonBot, typescriptBot, useWriteView } from "./write";

const test = testWith("chromium");
const open = useWriteView();
const SUGGESTIONS = ".cm-completionLabel";
const TOOLTIP = ".cm-tooltip-hover";

async function pointAt(page, word) {
  await page.mouse.move(0, 0);
  await page.editor.getByText(word, { exact: true }).last().hover();
}

/** Runs each draft, and expects its message, and its line tinted and under the cursor. */
async function expectMistakes(page, mistakes) {
  for (const [text, line, message] of mistakes) {
    await page.run(text);
    await textOf(page, PROBLEM).toMatch(message);
    const source = text.split("\n")[line - 1];
    await textOf(page, FAULT_LINE).toBe(source.trim());
    await page.editor.press("ControlOrMeta+Home");
    await page.button(`Go to line ${line}`).click();
    await page.keyboard.insertText("§");
    expect((await page.draft()).split("\n")[line - 1].trim()).toBe(`§${source.trim()}`);
    await textOf(page, FAULT_LINE).toBe("");
  }
}

/** The bot reports its time left in turn 1, which cannot pass the clock or, even on a busy machine, be far short of it. */
async function expectTimeLeft(page, place, text) {
  await page.run(text);
  const leftMs = Number(/left (\d+)/.exec(await page.locator(PROBLEM).textContent())[1]);
  const clockMs = place === "from disk" ? 10_004 : 20_008;
  expect(leftMs).toBeGreaterThan(clockMs / 2);
  expect(leftMs).toBeLessThanOrEqual(clockMs - 50);
}

describe.each(PLACES)("%s,", (place) => {
  test("TypeScript has the SDK's completion, docs and errors, and a failed run leads to its line", async () => {
    const page = await open(place, "Boulders");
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

    await page.run(typescriptBot("const a = 1;", "return view.thierLast ?? a;"));
    await textOf(page, NOTICE).toMatch(/^Your bot ran, but line 6 has a type error: Property 'thierLast'/);
    await textOf(page, PROBLEM).toBe("");
    await page.button("Go to line 6").click();
    await textOf(page, FAULT_LINE).toContain("thierLast");
    await page.run(typescriptBot("return Math.max(1 2);"));
    await textOf(page, NOTICE).toBe("TypeScript cannot read your bot: ',' expected.");
    await textOf(page, `${NOTICE} code`).toBe("','");

    await expectMistakes(page, [
      [typescriptBot("const a = 1;", "return a +;"), 6, /cannot read your bot: Expression expected/],
      [typescriptBot("if (view.game < 3) return 1;", "return [][0].x;"), 6, /on game 3: it threw TypeError/],
      [typescriptBot("return -1;"), 4, /on game 0: .*-1/],
      [`import "node:fs";\n${typescriptBot("return 1;")}`, 1, /can import only "@arena\/bot-sdk"/],
    ]);
    await expectTimeLeft(
      page,
      place,
      typescriptBot("if (view.game === 0) return 1;", 'throw new Error("left " + timeLeftMs(this));'),
    );
  });

  test("Python has the kit's completion and docs, and a failed run leads to its line", async () => {
    const page = await open(place, "Boulders", "Python");
    await pointAt(page, "pick");
    await textOf(page, TOOLTIP).toMatch(/^pick\(items/);
    await page.write("");
    await page.keyboard.type("view.their_hi");
    await textOf(page, SUGGESTIONS).toBe("their_history");
    await page.locator(SUGGESTIONS).click();
    expect(await page.draft()).toBe("view.their_history");

    await expectMistakes(page, [
      [pythonBot("a = 1", "return a +"), 6, /before the match began: it raised SyntaxError/],
      [pythonBot("if view.game < 3: return 1", "return 1 // 0"), 6, /on game 3: it raised ZeroDivisionError/],
      [pythonBot("pass"), 4, /Is a return missing\?/],
      [pythonBot("import numpy"), 5, /No module named 'numpy'. The playground has only/],
    ]);
    await expectTimeLeft(
      page,
      place,
      pythonBot("if view.game == 0: return 1", 'raise Exception(f"left {time_left_ms()}")'),
    );
  });
});

test("the rules and the API follow the game and the language", async () => {
  const page = await open("from disk", "ToonSplat");
  await page.getByRole("tab", { name: "Rules" }).click();
  await textOf(page, ".rules").toMatch(/The rules of ToonSplat.*Two teams/s);
  await page.keyboard.press("ArrowRight");
  await textOf(page, ".api").toMatch(/cancelAllOperations\(botlet: number\).*timeLeftMs/s);
  await page.button("Boulders").click();
  await page.button("Python").click();
  await page.getByRole("tab", { name: "API" }).click();
  await textOf(page, ".api").toMatch(/their_history.*time_left_ms/s);
});
