import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { writeSite } from "../src/node";
import { textOf, useBrowser } from "./browser";
import { CLASS, chain, contest, knockout, swiss } from "./contests";
import { PHONE } from "./pages";
import { tournament } from "./samples";

const test = testWith("chromium");
const open = useBrowser();
const show = async (options, hash?, browser?) => open(await writeSite(folderWith(), options), hash, browser);

test("a Swiss shows its stages, its byes and the figure that its order follows", async () => {
  const page = await show(swiss());
  await textOf(page, ".stages summary").toBe("Stage 1 Bye: ada | Stage 2 Bye: cy");
  await textOf(page, ".stages .through").toBe("bob1 | ada1");
  await textOf(page, ".standings tr > :nth-child(3)").toBe("Points a match | 1.000 | 0.500 | 0.000");
});

test("a final has its own score and matches, and a table explains the seeding", async () => {
  const page = await show(knockout());
  await textOf(page, ".qualifying tbody tr").toBe("1ada4 | 2bob1 | 3cy0");
  await textOf(page, ".standings td:nth-child(3)").toBe("Winner | Final | Semi-finals");
  await page.locator(".tie").last().click();
  await textOf(page, ".versus .points").toBe("1 – 2");
  await textOf(page, ".outcome").toBe("Won | Lost | Lost");
  // As in matches.csv, which counts from 0.
  await textOf(page, ".about").toMatch(/^Round 3 · final/);
  await page.getByText("All stages").click();
  await textOf(page, ".versus .points").toBe("4 – 2");
});

test("a large bracket is a tree from the last 16 on, with every earlier tie under it", async () => {
  const names = CLASS.slice(0, 32);
  const bracket = [16, 8, 4, 2, 1].map((ties) =>
    names.slice(0, ties).map((winner, at) => {
      const other = 2 * ties - 1 - at;
      return { names: [winner, names[other]], seeds: [at + 1, other + 1], points: [1, 0], winner };
    }),
  );
  const page = await show(contest("knockout", names, [], { bracket }));
  await textOf(page, ".bracket .caps").toBe("Last 16 | Quarter-finals | Semi-finals | Final");
  await page.locator("summary").getByText("Last 32").click();
  expect(await page.locator(".tie:visible").count()).toBe(31);
});

test("the overview names tie-breaks and passed-over entrants, and crowns every joint winner", async () => {
  const seeding = [{ seed: 1, name: "a", points: 1, reason: { figure: "1 point", tieBreak: "By lot" } }];
  const passedOver = [{ entry: "eve.rar", reason: "an archive", mayBeEntry: true }];
  const page = await show(contest("round-robin", [[..."abcd"], "e"], [], { seeding, passedOver }));
  await textOf(page, ".tie-break").toBe("By lot");
  await textOf(page, ".notes").toContain("eve.rar was passed over");
  await textOf(page, ".podium a:has(.icon)").toBe("a | b | c | d");
});

test("a tab that is open while the site is written again asks for a reload, and an old replay says so", async () => {
  const folder = folderWith();
  const page = await open(await writeSite(folder, tournament()), "#bot=ada&vs=bob");
  const replay = await page.getByText("Watch").first().getAttribute("href");
  await page.locator(".home").click();
  const again = tournament("bob", "ada");
  for (const match of again.matches) match.key += " again";
  await writeSite(folder, again);
  const goTo = (hash) => page.evaluate((to) => location.assign(to), hash);

  await goTo("#bot=ada");
  await textOf(page, "[role=alert]").toContain("results have changed");
  expect(await page.locator(".forfeits li").count()).toBe(0);
  await goTo(replay);
  await textOf(page, "[role=alert]").toContain("superseded");
  await page.getByText("Reload the page").click();
  await textOf(page, "[role=alert]").toContain("from an earlier run");
});

test("going back finds the search, the longer list and the scroll as they were", async () => {
  const played = Array(70).fill(["round robin", CLASS[0], CLASS[1]]);
  const options = contest("round-robin", CLASS.slice(0, 30), played);
  for (const match of options.matches.slice(0, -1)) match.replay = null;
  const page = await show(options);
  await page.getByLabel("Find a bot").fill(`${CLASS[0]} `);
  await page.locator(".standings a").click();
  await page.locator(".list a").click();
  await page.getByText("Show more").click();
  for (const goBack of [() => page.getByText("Matches", { exact: true }).click(), () => page.goBack()]) {
    await page.getByText("Watch").scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(2000);
    await page.getByText("Watch").click();
    await textOf(page, "h1").toContain("beats");
    await goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  }
  await page.evaluate(() => history.go(-2));
  await textOf(page, ".standings .name").toBe(CLASS[0]);
});

test("on a phone, 60 similar names can be told apart, and the cross table keeps them in view", async () => {
  const page = await show(chain(CLASS), "", PHONE);
  const shown = await page.locator(".standings .telling").evaluateAll((parts) =>
    parts.map((part) => {
      const [own, cell] = [part, part.closest("th")].map((box) => box.getBoundingClientRect());
      return own.right <= Math.min(cell.right, innerWidth) && part.dataset.text;
    }),
  );
  expect(shown).toEqual(CLASS.map((name) => name.slice(-8)));

  await page.locator(".cross tbody tr:last-child td:last-child").scrollIntoViewIfNeeded();
  await page.locator(".cross-room").evaluate((room) => room.scrollIntoView());
  for (const name of ["thead th:last-child", "tbody tr:last-child th"]) {
    const { x, y, width, height } = await page.locator(`.cross ${name} .name`).boundingBox();
    expect([x >= 0, y >= -1, x + width <= 360, y + height <= 640]).toEqual([true, true, true, true]);
  }
});

test("a bot has a seat's colour only beside a match, where it is that of the replay", async () => {
  const page = await show(knockout(), "#bot=ada&vs=cy&stage=final");
  const seats = () =>
    page.locator(".match .mascot:first-child").evaluateAll((faces) => faces.map((face) => face.classList[1]));
  await expect.poll(seats).toEqual(["seat0", "seat1", "seat1"]);
  const colours = await page
    .locator("h1, h1 .name")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  expect(new Set(colours).size).toBe(1);
  await page.getByText("Watch").last().click();
  await textOf(page, ".card.seat1 h2").toBe("ada");
});
