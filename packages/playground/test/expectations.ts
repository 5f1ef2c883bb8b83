// What the editor does alike in both languages.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { json } from "../../../apps/cli/test/tournament-command";
import { folderWith } from "../../../test/support/folders";
import { textOf } from "./browser";
import { FAULT_LINE, HEADLINE, PROBLEM } from "./write";

export async function pointAt(page, word) {
  await page.mouse.move(0, 0);
  await page.editor.getByText(word, { exact: true }).last().hover();
}

/** Runs a draft, and expects its message, its line tinted, and the draft still there. */
export async function expectStopped(page, text, message, line?) {
  await page.run(text);
  await textOf(page, PROBLEM).toMatch(message);
  if (line) await textOf(page, FAULT_LINE).toBe(text.split("\n")[line - 1].trim());
  expect(await page.draft()).toBe(text);
}

/** The bot reports its time left in turn 1, which cannot pass the clock or, even on a busy machine, be far short of it. */
export async function expectTimeLeft(page, text, clockMs) {
  await page.run(text);
  const leftMs = Number(/left (\d+)/.exec(await page.locator(PROBLEM).textContent())[1]);
  expect(leftMs).toBeGreaterThan(clockMs / 2);
  expect(leftMs).toBeLessThanOrEqual(clockMs - 50);
}

/** Expects a ToonSplat bot, which throws if it finds anything that it has left behind, to get through a run and into a series. */
export async function expectNothingLeftOver(page, text) {
  // With more cores, the first matches would each have a sandbox to themselves.
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.run(text);
  await page.button("Play 100").click();
  // A forfeit would have ended the series.
  await page
    .getByRole("button", { name: /^Match 3: (win|draw|loss)/ })
    .or(page.locator(PROBLEM))
    .first()
    .waitFor();
  expect(await page.locator(PROBLEM).allTextContents()).toEqual([]);
  // Leaving the game ends it too.
  await page.button("Boulders").click();
}

const essence = ({ seed, settings, time, winner, players }) => ({
  ...{ seed, settings, time, winner },
  players: players.map(({ actions, score, fault, log, drawings }) => ({
    actions,
    score,
    fault,
    log,
    drawings,
  })),
});

/** Downloads the bot, runs the command that stands under the match, and gives the replay that both made. */
export async function expectSameUnderCommand(page, folder = folderWith(), options = []) {
  const { name, text } = await page.download("Download");
  writeFileSync(join(folder, name), text);
  const [, ...words] = (await page.locator(".after-match code").textContent()).split(" ");
  await json(folder, [...words, ...options, "--replay", "replay.json"]);
  const replay = await page.replay();
  expect(replay.players.map(({ fault }) => fault)).toEqual([null, null]);
  expect(essence(replay)).toEqual(essence(JSON.parse(readFileSync(join(folder, "replay.json"), "utf8"))));
  return replay;
}

/** Runs a ToonSplat bot that logs its tick and draws a label on every third, and gives its replay. */
export async function expectLogsAndDrawings(page, text) {
  await page.getByLabel("Play against").selectOption("painter");
  await page.run(text);
  await textOf(page, HEADLINE).toBe("painter beats bot");
  await page.getByRole("slider").fill("6");
  await textOf(page, ".log.seat0 pre").toContain("<b>tick</b> 6");
  await page.getByRole("button", { name: /^Drawings/ }).waitFor();
  const replay = await expectSameUnderCommand(page);
  expect(replay.players[0].drawings[1]).toMatchObject({ turn: 3, shape: "label", text: "là" });
  await page.write(`${text}\n\n`);
  await textOf(page, ".after-match > p").toMatch(/^The editor no longer holds the bot that played[^:]*$/);
  return replay;
}

/** A person takes over from that bot's opponent, at the tick on show. The draft plays on as it did in the replay. */
export async function expectToPlayOn(page, { players }) {
  await page.button("Play as painter").click();
  await textOf(page, ".by-hand .left").toBe("94 ticks left");
  await page.button("Finish it for me").click();
  const [draft, person] = (await page.replay()).players;
  expect([draft.name, person.name]).toEqual(["your bot", "human"]);
  expect(draft.actions).toEqual(players[0].actions);
  expect(person.actions.slice(0, 6)).toEqual(players[1].actions.slice(0, 6));
}
