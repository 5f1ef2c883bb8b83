import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { json } from "../../../apps/tournament/test/tournament-command";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { CONTESTS } from "./places";
import { HEADLINE, useWriteView } from "./write";

const test = testWith("chromium", "python");
const open = useWriteView();

/** Bots that log, draw, and use their language's own random numbers. */
const ARTISTS = {
  TypeScript: `import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
enum Pace { Slow = 3 }
export default class Artist extends ToonSplatBot {
  tick(view: ToonSplatView): void {
    if (view.tick % Pace.Slow > 0) return;
    const to = { x: Math.floor(Math.random() * view.size), y: this.random.int(view.size) };
    this.move(view.tick % view.botlets, to.x, to.y);
    this.drawLabel(to, "là");
    console.log("<b>tick</b>", view.tick);
  }
}`,
  Python: `import random
from toonsplat import Bot, run
class Artist(Bot):
    def tick(self, view):
        if view.tick % 3 > 0: return
        to = random.randrange(view.size), self.random.int(view.size)
        self.move(view.tick % view.botlets, *to)
        self.draw_label(to, "là")
        print("<b>tick</b>", view.tick)
run(Artist)`,
};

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
async function expectSameUnderCommand(page) {
  const { name, text } = await page.download("Download");
  const folder = folderWith({ [name]: text });
  const [, ...words] = (await page.locator(".after-match code").textContent()).split(" ");
  await json(folder, [...words, "--replay", "replay.json"]);
  const replay = await page.replay();
  expect(replay.players.map(({ fault }) => fault)).toEqual([null, null]);
  expect(essence(replay)).toEqual(essence(JSON.parse(readFileSync(join(folder, "replay.json"), "utf8"))));
  return replay;
}

async function expectLogsAndDrawings(page, language) {
  await page.getByLabel("Play against").selectOption("painter");
  await page.run(ARTISTS[language]);
  await textOf(page, HEADLINE).toBe("painter beats bot");
  await page.getByRole("slider").fill("6");
  await textOf(page, ".log.seat0 pre").toContain("<b>tick</b> 6");
  await page.getByRole("button", { name: /^Drawings/ }).waitFor();
  const replay = await expectSameUnderCommand(page);
  expect(replay.players[0].drawings[1]).toMatchObject({ turn: 3, shape: "label", text: "là" });
  await page.write(`${ARTISTS[language]}\n\n`);
  await textOf(page, ".after-match > p").toMatch(/^The editor no longer holds the bot that played[^:]*$/);
  return replay;
}

describe.each(["TypeScript", "Python"])("a %s bot plays the same match under arena match:", (language) => {
  test("from disk, with both starters and with logs and drawings", async () => {
    const page = await open("from disk", "Boulders", language);
    await page.getByLabel("Seed").fill("class-7b");
    await page.editor.press("ControlOrMeta+Enter");
    await page.finished();
    expect(await expectSameUnderCommand(page)).toMatchObject({ seed: "class-7b", turns: 5000 });

    await page.button("ToonSplat").click();
    await page.run();
    await textOf(page, HEADLINE).toBe("bot beats random");
    await expectLogsAndDrawings(page, language);
    expect(page.requested.filter((url) => !/^(file|data|blob):/.test(url))).toEqual([]);
  });

  test("under the server, with the contest's settings and clock", async () => {
    const page = await open("under the server", "ToonSplat", language);
    expect(await expectLogsAndDrawings(page, language)).toMatchObject({
      settings: CONTESTS.toonsplat.settings,
      time: { bankMs: 20_000, incrementMs: 50 },
    });
    const { origin } = new URL(page.url());
    expect(page.requested.filter((url) => !url.startsWith(origin) && !/^(data|blob):/.test(url))).toEqual([]);

    // The other seat goes to the draft, which plays on as it did.
    const before = await page.replay();
    await page.button("Play as painter").click();
    await textOf(page, ".by-hand .left").toBe("14 ticks left");
    await page.button("Finish it for me").click();
    const [draft, person] = (await page.replay()).players;
    expect([draft.name, person.name]).toEqual(["your bot", "human"]);
    expect(draft.actions).toEqual(before.players[0].actions);
    expect(person.actions.slice(0, 6)).toEqual(before.players[1].actions.slice(0, 6));
  });
});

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

test("a match fits a laptop's screen, and the draft's own seat is taken over at the turn on show", async () => {
  const page = await open("from disk", "ToonSplat");
  await page.run();
  await expectMatchInView(page);
  await page.getByRole("slider").fill("97");
  await textOf(page, ".write .take-over p").toBe("Take over at tick 97");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.button("Play as bot").click();
  await textOf(page, ".hand-stage h2").toBe("human | random");
  await textOf(page, ".by-hand .left").toBe("3 ticks left");
});
