import { formatReplay } from "@arena/game";
import { parseTurn } from "@arena/ui";
import fc from "fast-check";
import { expect, test as plainTest } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { PHONE, pickFile, useViewer } from "./pages";
import { bouldersReplay, crashedReplay, named, toonsplatReplay } from "./samples";

const test = testWith("chromium");
const { show } = useViewer();

plainTest("a turn is read as any country writes it, and nothing else is", () => {
  const read = (turn, locale) => parseTurn(` ${turn.toLocaleString(locale)} `) === turn;
  const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "sv-SE");
  fc.assert(fc.property(fc.nat(1_000_000), locale, read), { seed: 1 });
  for (const text of ["", "ten", "1.5", "-3", "1,00", "1e3"]) expect(parseTurn(text)).toBeUndefined();
});

test("a turn can be typed into the field or the address, with a comma", async () => {
  const page = await show(bouldersReplay(), "#turn=1,000");
  await textOf(page, ".place b").toBe("The end");
  await pickFile(page, "crash.json", formatReplay(crashedReplay()));
  await textOf(page, ".place b").toBe("Game 0");
  await page.keyboard.press("g");
  await page.keyboard.type("left\n");
  const field = page.getByLabel("Go to game");
  expect(await field.evaluate((input) => input.validationMessage)).toContain("number of a game");
  await textOf(page, ".place b").toBe("Game 0");
  await field.fill("17");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await textOf(page, ".place b").toBe("Game 18");
});

test("Space plays after a click on any button, and no key acts behind the help", async () => {
  const page = await show(crashedReplay());
  for (const button of ["[aria-label='Next entry']", ".strip [aria-current=true]", ".speed button"]) {
    await page.locator(button).first().click();
    await page.keyboard.press("Space");
    await expect.poll(() => page.locator(".place").getAttribute("aria-live")).toBe("off");
    await page.keyboard.press("Home");
  }
  await page.keyboard.press("?");
  await page.locator("dialog").waitFor();
  for (const key of ["End", "l", "?"]) await page.keyboard.press(key);
  await textOf(page, "dialog").toBe("");
  await textOf(page, ".place b").toBe("Game 0");
});

test("a broken file is named and changes nothing; a reload keeps the theme, and owns up to a lost file", async () => {
  const page = await show(bouldersReplay(), "#turn=7");
  await pickFile(page, "notes.txt", "hello");
  await textOf(page, "[role=alert]").toMatch(/notes\.txt.*not an Arena replay/);
  await textOf(page, "h1, .place b").toBe("ada beats bob | Game 7");

  await pickFile(page, "second.json", formatReplay(named(crashedReplay(), "cy", "di")));
  await textOf(page, "h1, [role=alert]").toBe("di beats cy");
  for (const key of ["t", "End"]) await page.keyboard.press(key);
  await expect.poll(() => page.url()).toContain("turn=25");
  await page.reload();
  await textOf(page, "[role=alert]").toContain("second.json is no longer open");
  await textOf(page, "h1, .place b").toBe("ada beats bob | Game 0");
  expect(await page.locator(".arena").getAttribute("data-theme")).toBe("dark");
  await page.getByLabel("Close the notice").click();
  await textOf(page, "[role=alert]").toBe("");
});

test("on a phone, the inspector closes on a second tap, or by its button", async () => {
  const page = await show(toonsplatReplay(), "", PHONE);
  const tap = () => page.locator("canvas").tap({ position: { x: 40, y: 40 } });
  for (const close of [tap, () => page.getByLabel("Close").tap()]) {
    await tap();
    await textOf(page, "[role=tooltip]").toContain("Square 0, 0");
    await close();
    await textOf(page, "[role=tooltip]").toBe("");
  }
});
