// The playground with a game from `defineGame`, as the command writes and serves it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "vitest";
import { arena } from "../../../apps/cli/test/kits/command";
import { serve, UNBOXED } from "../../../apps/cli/test/tournament-command";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf, useBrowser } from "./browser";
import { expectSameUnderCommand } from "./expectations";
import { HEADLINE, NOTICE, PROBLEM, withSteps } from "./write";

const test = testWith("chromium");
const openPage = useBrowser();
const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));
const TURN = ".by-hand .controls header";
const ACTIONS = ".by-hand .actions button";
const RESULT = ".by-hand .result";
const PICTURE = ".by-hand .game-picture svg";

/** It has no picture and too many actions to list. A bid of 13 makes it throw, and one of 666 loop. */
const AUCTION = `import { defineGame, z } from "@arena/game/define";
export default defineGame({
  name: "auction",
  rulesVersion: 1,
  maxTurns: 2,
  view: z.object({ totalBid: z.int().describe("What you have bid so far") }),
  action: z.int().min(0).max(1000),
  start: () => [0, 0],
  toMove: () => [0, 1],
  see: (totals, seat) => ({ totalBid: totals[seat] }),
  play(totals, bids) {
    if (bids[0] === 13) throw new Error("unlucky");
    while (bids[0] === 666) {}
    for (const seat of [0, 1]) totals[seat] += bids[seat];
  },
  score: (totals, seat) => totals[seat],
});
export const houseBots = { dicey: () => Math.floor(Math.random() * 5) };
`;

const bidder = (body) => `import { AuctionBot } from "./auction";
export default class extends AuctionBot {
  play(view) { ${body} }
}`;

/** Writes the playground of an example or of the auction, in a folder that has them all, and opens it. */
async function open(game, hash = "") {
  const folder = folderWith({ "auction.ts": AUCTION });
  cpSync(EXAMPLES, folder, { recursive: true });
  arena(folder, "playground", `${game}.ts`, "--out", "site");
  const page = withSteps(await openPage(pathToFileURL(join(folder, "site/index.html")), hash));
  const choose = (list, option) => page.getByRole("combobox", { name: list }).selectOption(option);
  return Object.assign(page, { folder, choose });
}

testWith("chromium", "python")(
  "both starters run, with the picture, as they do under the command",
  async () => {
    const page = await open("four-in-a-row");
    await page.getByRole("tab", { name: "Rules" }).click();
    await textOf(page, ".rules").toContain("The column to drop a disc into");
    await page.getByRole("tab", { name: "Ladder" }).click();
    await textOf(page, ".ladder .who b").toBe("schemer | careful | greedy | random");
    await page.getByLabel("Play against").selectOption("greedy");
    for (const [language, names] of [
      ["TypeScript", "FourInARowBot | View | Settings | Disc | Random | timeLeftMs"],
      ["Python", "Bot | View | Settings | Disc | Random | time_left_ms | param | run | Result"],
    ]) {
      await page.button(language).click();
      await page.getByRole("tab", { name: "API" }).click();
      await textOf(page, ".api h3 b").toBe(names);
      await page.run();
      await page.locator(".write .game-picture circle").first().waitFor();
      expect(await page.locator(`${NOTICE}, .write .score b`).count()).toBe(0);
      await expectSameUnderCommand(page, page.folder);
    }
  },
);

test("the editor knows the game's types, and keeps the draft under the game's name", async () => {
  const page = await open("auction");
  await page.run(bidder("const bid: string = this.random.int(5); return Number(bid);"));
  await textOf(page, NOTICE).toContain(
    "line 3 has a type error: Type 'number' is not assignable to type 'string'",
  );
  expect(await page.evaluate(() => localStorage["arena-playground/draft/auction/typescript"])).toContain(
    "const bid",
  );
});

test("a fault is laid at the right door, with its place", async () => {
  const page = await open("auction");
  await page.getByLabel("Play against").selectOption("dicey");
  const GAMES_FAULT = "This is a fault in the game, and not of your making: the rules of auction";
  for (const [body, words] of [
    ["return 13;", `${GAMES_FAULT} threw Error: unlucky (at auction.ts:12).`],
    ["return 666;", `${GAMES_FAULT} took more than 10 s (at auction.ts:13).`],
    ['throw new Error("mine");', "Your bot stopped on turn 0: it threw Error: mine"],
    ["Object.freeze(view); return 1;", "Your bot stopped on turn 1: it threw TypeError"],
  ]) {
    await page.run(bidder(body));
    await textOf(page, PROBLEM).toContain(words);
  }
  await page.run(bidder("return 900;"));
  await textOf(page, HEADLINE).toBe("bot beats dicey");
});

test("under the server, it has the contest's settings, and a draft from before joining is handed in", async () => {
  const game = join(EXAMPLES, "light-cycles.ts");
  const { url, joinCode } = await serve(folderWith(), [game, "--set", "map=rooms", ...UNBOXED]);
  const page = withSteps(await openPage(new URL(`${url}/playground/`)));
  const text = `// Mine\n${await page.draft()}`;
  await page.run(text);
  await textOf(page, ".after-match code").toMatch(
    /^arena match light-cycles bot.ts random --seed \d+ --set map=rooms$/,
  );
  await page.button("Hand in").click();
  await page.getByRole("link", { name: "join the contest or sign in" }).click();
  await page.getByRole("link", { name: "Join the contest" }).click();
  await page.getByLabel("Join code").fill(joinCode);
  await page.getByLabel("Name").fill("ada");
  await page.button("Join").click();
  await page.getByRole("link", { name: "Open the playground" }).click();
  await expect.poll(page.draft).toBe(text);
  await page.button("Hand in").click();
  await textOf(page, NOTICE).toMatch(/^Accepted/);
});

test("seats take turns by hand, by a click, a key and a button, through a reload", async () => {
  const page = await open("four-in-a-row", "#play");
  await page.choose("Opponent", "random");
  await page.choose("Your seat", "second");
  await textOf(page, TURN).toBe("Your moveTurn 1");
  const board = await page.locator(".cell-picker [tabindex]").boundingBox();
  await page.mouse.click(board.x + board.width * 0.95, board.y + board.height / 2);
  await textOf(page, TURN).toBe("Your moveTurn 3");
  await page.keyboard.press("0");
  await textOf(page, TURN).toBe("Your moveTurn 5");
  await page.reload();
  await textOf(page, TURN).toBe("Your moveTurn 5");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.locator(ACTIONS).getByText("3").click();
  await textOf(page, `${TURN}, ${RESULT}`).toMatch(/Turn 7|random wins/);
  if (await page.locator(TURN).isVisible()) await page.button("Finish it for me").click();
  await textOf(page, `${RESULT} > p`).toMatch(/^The match took \d+ turns\.$/);
  const { name, text } = await page.download("Download replay");
  expect(JSON.parse(text).players[1].actions.slice(0, 6)).toEqual(["", 6, "", 0, "", 3]);
  expect(
    arena(page.folder, "verify", join(folderWith({ [name]: text }), name), "--game", "four-in-a-row.ts"),
  ).toContain(name);
});

test("the other hand stays hidden, and a whole match against the draft needs only Enter", async () => {
  const page = await open("briscola", "#play");
  await page.choose("Opponent", "your bot");
  await textOf(page, ".by-hand .seats span").toBe("You | your bot");
  await textOf(page, TURN).toBe("Your moveCard 0");
  // The person's three cards, and the trump card.
  expect((await page.locator(PICTURE).textContent()).match(/[♠♥♦♣]/g)).toHaveLength(4);
  await page.keyboard.press("Tab");
  await page.locator(PICTURE).getByRole("button").first().focus();
  for (let trick = 0; trick < 20; trick++) {
    await textOf(page, TURN).toMatch(new RegExp(`^Your moveCard (${2 * trick}|${2 * trick + 1})$`));
    await page.keyboard.press("Enter");
  }
  const [, mine, theirs] = /You have (\d+) points?, and your bot has (\d+)/.exec(
    await page.locator(RESULT).textContent(),
  );
  expect(Number(mine) + Number(theirs)).toBe(120);
  await page.button("Watch or rewind").click();
  await page.locator(".replay-room .game-picture").waitFor();
  await page.getByRole("slider").fill("10");
  await page.button("Play as human").click();
  await textOf(page, TURN).toMatch(/^Your moveCard 1[01]$/);
});

test("both seats move at once, by the arrow keys, on any map", async () => {
  const page = await open("light-cycles", "#play");
  await page.choose("Match", "map open");
  await textOf(page, ACTIONS).toBe("up | right | down");
  await page.locator(ACTIONS).first().focus();
  await page.keyboard.press("ArrowRight");
  await textOf(page, TURN).toBe("Your moveTurn 1");
  await page.keyboard.press("ArrowUp");
  await textOf(page, ACTIONS).toBe("up | right | left");
});

test("with no picture the person sees their view, and can type any action", async () => {
  const page = await open("auction", "#play");
  const bid = async (text) => {
    await page.getByLabel("Any other").fill(text);
    await page.keyboard.press("Enter");
  };
  await bid("1001");
  await textOf(page, ".controls [role=alert]").toContain("1001");
  await bid("77");
  await textOf(page, ".view-card dl").toBe("total bid What you have bid so far77");
  await bid("13");
  await textOf(page, ".by-hand [role=alert]").toMatch(/fault in the game.*auction\.ts:12/);
});
