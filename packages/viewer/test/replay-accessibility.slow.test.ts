import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { renderReplayPage, viewerPage } from "../src/node";
import { accessibilityFaults } from "./axe";
import { PHONE, pickFile, useViewer } from "./pages";
import { bouldersReplay, drawnPebbles, pebblesReplay, talkativeReplay } from "./samples";

const test = testWith("chromium");
const { open, openHtml, show } = useViewer();

/** Scans a page, and again after each key. */
async function expectClean(page, ...keys) {
  await page.locator("h1").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const key of keys) {
    await page.keyboard.press(key);
    expect(await accessibilityFaults(page), `after ${key}`).toEqual([]);
  }
}

test("Boulders: in play, without spoilers, at the end, and the help", async () => {
  await expectClean(await show(bouldersReplay(), "#turn=5"), "n", "End", "?");
});

test("ToonSplat with a forfeit and a cut log, and on a phone with the inspector", async () => {
  await expectClean(await show(talkativeReplay(95), "#turn=45"));
  const phone = await show(talkativeReplay(95), "#turn=95", PHONE);
  await phone.locator("canvas").tap();
  await expectClean(phone);
});

test("another game's picture and transcript", async () => {
  await expectClean(
    await openHtml(renderReplayPage(pebblesReplay(), { game: drawnPebbles }), "#turn=2"),
    "p",
  );
});

test("the empty page with a notice, and a page whose own replay is broken", async () => {
  const page = await open(viewerPage);
  await pickFile(page, "notes.txt", "hello");
  await page.getByRole("alert").waitFor();
  await expectClean(page);
  await expectClean(await show({ ...bouldersReplay(), winner: 1 }));
});
