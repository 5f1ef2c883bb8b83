import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { writeSite } from "../src/node";
import { textOf, useBrowser } from "./browser";
import { HOSTILE, pebbles, SECRET, standing, tournament } from "./samples";

const test = testWith("chromium");
const open = useBrowser();
const show = async (options, hash?, browser?) => open(await writeSite(folderWith(), options), hash, browser);

test("a copied site leads from a cell to the pairing's matches, on to a replay, and back", async () => {
  const [written, copy] = [folderWith(), folderWith()];
  await writeSite(written, tournament());
  for (const name of ["index.html", "site"])
    cpSync(join(written, name), join(copy, name), { recursive: true });
  const page = await open(join(copy, "index.html"));
  await textOf(page, "h1").toBe("ada wins");
  await textOf(page, ".cross td a").toBe("67 | 33");
  expect(await page.locator(".interval").first().getAttribute("aria-label")).toBe("+50 to +150");

  await page.getByLabel("bob against ada: 1 won, 0 drawn, 2 lost").click();
  await textOf(page, ".outcome").toBe("Lost | Won | Lost");
  await textOf(page, ".match > b").toBe("4 – 196 | 0 – 25 | 4 – 196");
  await textOf(page, "details pre").toBe(
    "arena match boulders ada=FILE_OF_ada bob=FILE_OF_bob --seed seed2 --set games=200 --set practice=true --time 10+0.002 --replay match.json",
  );

  await page.getByText("Watch").first().click();
  await textOf(page, "h1").toBe("ada beats bob");
  await page.keyboard.press("d");
  await expect.poll(() => page.url()).toContain("turn=2");
  await page.reload();
  await textOf(page, ".outcome").toBe("ada blasts bob for 1 point.");
  await page.goBack();
  await textOf(page, ".versus .points").toBe("1 – 2");
  expect(page.requested.filter((url) => !url.startsWith("file:"))).toEqual([]);
});

test("a bot's page has its clock, and its forfeits lead to the turn", async () => {
  const page = await show(tournament());
  await page.locator(".standings").getByText("ada").click();
  await textOf(page, ".stats").toContain("12 msat most 30 ms; slowest game 4 ms");
  await textOf(page, ".forfeits pre").toContain(`${SECRET} 20`);
  await page.getByText("Crashed on game 25").click();
  await textOf(page, ".log .fault").toContain("out of ideas");
});

test("a site without logs still gives the reason for a forfeit", async () => {
  const page = await show({ ...tournament(), logs: false }, "#bot=ada");
  await page.getByText("Crashed on game 25").click();
  await textOf(page, ".log pre").toMatch(/^It threw .*out of ideas[^|\n]*$/);
});

test("hostile names stay text in every view and in the command, and fit a phone", async () => {
  const options = tournament(HOSTILE, "it's 100% & #1; rm x");
  options.result.notes = [HOSTILE];
  const page = await show(options, "", { viewport: { width: 360, height: 700 } });
  const check = async () => {
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator(".arena").evaluate((root) => root.scrollWidth)).toBe(360);
  };
  await textOf(page, "h1").toBe(`${HOSTILE} wins`);
  await check();
  await page.locator(".standings a").first().click();
  await textOf(page, ".forfeits a").toContain("100% & #1");
  await check();
  await page.locator(".list a").click();
  await textOf(page, "details pre").toContain(
    String.raw` 'it'\''s 100% & #1; rm x=FILE_OF_it_s_100_1_rm_x' --seed`,
  );
  await check();
  await page.getByText("Watch").first().click();
  await textOf(page, ".card.seat0 h2").toBe(HOSTILE);
  await check();
});

test("broken replays, a missing folder and a stale link each get a message", async () => {
  const options = tournament();
  const sound = options.readReplay;
  options.readReplay = (path) =>
    path.includes("0") ? sound(path).slice(0, 400) : sound(path).replace('"winner":1', '"winner":0');
  const folder = folderWith();
  const page = await open(await writeSite(folder, options), "#bot=ada&vs=bob");
  for (const [index, cause] of ["truncated", 'says a win for "ada"'].entries()) {
    await page.getByText("Watch").nth(index).click();
    await textOf(page, "[role=alert]").toContain(cause);
    await page.getByText("Matches", { exact: true }).click();
  }
  rmSync(join(folder, "site"), { recursive: true });
  await page.reload();
  await textOf(page, "[role=alert]").toContain("site/matches/0.js is missing");
  await page.goto(page.url().replace("bob", "eve"));
  await textOf(page, "[role=alert]").toContain('no bot named "eve"');
});

test("a third party's game has transcripts", async () => {
  const options = tournament();
  const readReplay = (path) => options.readReplay(path).replace('"boulders"', '"pebbles"');
  const result = { ...options.result, game: "pebbles" };
  const page = await show({ ...options, result, readReplay, game: pebbles }, "#bot=ada&vs=bob");
  await page.getByText("Watch").first().click();
  await textOf(page, "[aria-current=true] code").toContain("arena 1 pebbles");
});

test("a knockout's bracket puts each tie beside those that feed it", async () => {
  const options = tournament();
  const seeds = { ada: 1, bob: 2, cy: 3 };
  const tie = (...names) => ({
    names,
    seeds: names.map((name) => name && seeds[name]),
    points: [2, 1],
    winner: names[0],
  });
  options.result.standings.push(standing("cy", 3));
  options.result.bracket = [[tie("bob", "cy"), tie("ada", null)], [tie("ada", "bob")]];
  const page = await show(options);
  await textOf(page, ".bracket .caps").toBe("Semi-finals | Final");
  await textOf(page, ".tie :is(.name, em)").toBe("ada | bye | bob | cy | ada | bob");
  await page.locator(".tie").last().click();
  await textOf(page, ".outcome").toBe("Won | Lost | Won");
});

test("a phone shows the whole bracket, with a win on seeding, and a short name beside a long one", async () => {
  const long = "Wolfeschlegelsteinhausenbergerdorff the Elder";
  const options = tournament("dave", long);
  const tie = (points) => ({ names: ["dave", long], seeds: [1, 2], points, winner: "dave" });
  const bye = { names: ["dave", null], seeds: [1, null], points: [0, 0], winner: "dave" };
  options.result.bracket = [[bye], [tie([2, 0])], [tie([1, 1])]];
  const page = await show(options, "", { viewport: { width: 360, height: 700 } });
  const hiddenWidth = (locator) => locator.evaluate((box) => box.scrollWidth - box.clientWidth);
  await textOf(page, ".through:has(.seeding)").toBe("1davewon on seeding1");
  expect(await hiddenWidth(page.locator(".bracket"))).toBe(0);
  await page.locator(".tie").last().click();
  expect(await hiddenWidth(page.locator(".crumb .name").first())).toBe(0);
});

test("a Swiss class of 40 has every row, its tie-breaks, and a named cross table that fits a laptop", async () => {
  const { result, readReplay } = tournament();
  const names = Array.from({ length: 40 }, (_, index) => `student number ${index}`);
  const standings = names.map((name, index) => standing(name, index + 1));
  const pairings = names.slice(1).map((b) => ({ a: names[0], b, wins: 1, draws: 0, losses: 0, margin: 1 }));
  const page = await show({
    result: { ...result, format: "swiss", standings, pairings },
    matches: [],
    readReplay,
  });
  await textOf(page, ".tie-breaks").toContain("whose opponents averaged more");
  for (const part of [".standings", ".cross thead", ".cross tbody"]) {
    await textOf(page, `${part} .name`).toBe(names.join(" | "));
  }
  expect(await page.locator(".cross .unmet").count()).toBe(39 * 38);
  const hidden = await page
    .locator(".scrolls")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(hidden).toEqual([0, 0]);
});

test("200 bots get a search box and a cross table that can be clicked", async () => {
  const {
    result,
    matches: [model],
    readReplay,
  } = tournament();
  const names = Array.from({ length: 200 }, (_, index) => `bot${index}`);
  const pairings = names.flatMap((a, index) =>
    names.slice(index + 1).map((b) => ({ a, b, wins: 1, draws: 0, losses: 0, margin: 1 })),
  );
  const standings = names.map((name, index) => standing(name, index + 1));
  const matches = pairings.map(({ a, b }) => ({ ...model, names: [a, b], seed: `${a}-${b}`, replay: null }));
  const page = await show({ result: { ...result, standings, pairings }, matches, readReplay });
  await page.getByText("Show more (100 left)").click();
  await expect.poll(() => page.locator(".standings .name").count()).toBe(200);
  await page.getByLabel("Find a bot").fill(" BOT199 ");
  await textOf(page, ".standings .name").toBe("bot199");
  const canvas = page.locator("canvas");
  const { width } = await canvas.boundingBox();
  await canvas.click({ position: { x: (width * 120.5) / 200, y: (width * 170.5) / 200 } });
  await textOf(page, ".versus .name").toBe("bot170 | bot120");
  await textOf(page, "summary code").toBe("bot120-bot170");
});
