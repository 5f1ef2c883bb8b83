import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { test as anyTest, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { planShow } from "../src/internal-show";
import { writeSite } from "../src/node";
import { textOf, useBrowser } from "./browser";
import { CLASS, chain, contest, knockout } from "./contests";
import { PROJECTOR } from "./pages";
import { standing } from "./samples";

const test = testWith("chromium");
const open = useBrowser();

async function present(options, browser?) {
  const folder = folderWith();
  await writeSite(folder, options);
  const page = await open(join(folder, "site", "show.html"), "", browser);
  await page.waitForURL(/#show/);
  await textOf(page, "h1").toBe("Boulders finals");
  async function press(key, heading) {
    await page.keyboard.press(key);
    await textOf(page, "h1").toBe(heading);
  }
  return { page, folder, press };
}

test("one key fills in a knockout, plays its deciding matches, and ends on the podium", async () => {
  const { page, press } = await present(knockout());
  await textOf(page, ".crowd li").toBe("ada | bob | cy");
  await press("Space", "Semi-finals");
  await textOf(page, ".tie").toBe("1adabye | 2bob3cy | 1ada?");
  await press("Space", "Semi-finals");
  await textOf(page, ".corner").toBe("cy | bob");
  await press("Space", "cy vs bob");
  await expect.poll(() => page.url(), { timeout: 10_000 }).toMatch(/turn=[1-9]/);
  await page.keyboard.press("k");
  await page.reload();
  await textOf(page, "h1").toBe("cy vs bob");
  await press("Space", "cy beats bob");
  await press("PageDown", "cy goes through, 1 – 0");
  await press("ArrowRight", "Final");
  await page.reload();
  await textOf(page, ".tie").toBe("1adabye | 2bob03cy1 | 1ada3cy");
  await press("ArrowLeft", "cy goes through, 1 – 0");
  // The final's first match went to ada, so a later one stands for it.
  for (const heading of [
    "Final",
    "Final",
    "cy vs ada",
    "cy beats ada",
    "cy wins the final, 2 – 1",
    "cy wins",
    "cy wins",
  ]) {
    await press("Space", heading);
  }
  await textOf(page, ".podium li").toBe("cy1 | ada2 | bob3");
});

test("60 bots are counted down on one screen, past a shared place and lost replays", async () => {
  const ranks = [...CLASS.slice(0, 3), CLASS.slice(3, 10), ...CLASS.slice(10)];
  const options = chain(CLASS, ranks);
  for (const match of options.matches.slice(1)) match.replay = null;
  const { page, folder, press } = await present(options, PROJECTOR);
  rmSync(join(folder, "site", "replays"), { recursive: true });
  const fits = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
  await fits();
  for (const first of [51, 41, 31, 21, 11]) {
    await press("Space", `Places ${first} to ${first + 9}`);
    await fits();
  }
  await press("Space", "Sharing place 4");
  await textOf(page, ".countdown ol .name").toBe(CLASS.slice(3, 10).join(" | "));
  await textOf(page, ".crowd li").toBe(CLASS.slice(0, 3).sort().join(" | "));
  for (const heading of ["Place 3", "The last 2", "The last 2"]) await press("Space", heading);
  await textOf(page, ".slide > p").toContain("cannot be shown");
  await press("Space", "The last 2");
  await textOf(page, ".corner b").toBe("1 | 0");
  await press("Space", `${CLASS[0]} wins`);
  await fits();
});

anyTest(
  "the countdown reveals each place once, from the bottom, and leaves the first two to the podium",
  () => {
    const { result } = chain([..."ab"]);
    const places = fc.array(fc.constantFrom(1, 1, 1, 2, 13), { minLength: 2, maxLength: 25 });
    const property = fc.property(places, (sizes) => {
      const standings = [];
      for (const size of sizes) {
        const rank = standings.length + 1;
        for (let bot = 0; bot < size; bot++) standings.push(standing(`bot${standings.length}`, rank));
      }
      const steps = planShow({ ...result, standings }, []).filter(({ kind }) => kind === "places");
      const revealed = steps.flatMap(({ from, until }) => standings.slice(from, until).reverse());
      expect(revealed).toEqual(standings.slice(sizes[0] > 1 ? sizes[0] : 1 + sizes[1]).reverse());
      for (const { from, until } of steps) expect(Math.floor(from / 10)).toBe(Math.floor((until - 1) / 10));
    });
    fc.assert(property, { seed: 15, numRuns: 100 });
  },
);

anyTest("leaders that never met each have a match, in the order of the alphabet", () => {
  const { result, matches } = contest(
    "gauntlet",
    ["zed", "amy", "host"],
    [
      ["gauntlet", "zed", "host"],
      ["gauntlet", "amy", "host"],
    ],
  );
  const played = planShow(result, matches).flatMap((step) =>
    step.kind === "match" ? step.duel.names.join() : [],
  );
  expect(played).toEqual(["amy,host", "zed,host"]);
});

anyTest("two countdowns have the same steps until they reveal where they differ", () => {
  const plan = (names) => {
    const { result, matches } = contest("round-robin", [...names], [["round robin", names[0], names[1]]]);
    return planShow(
      result,
      matches.map((match) => ({ ...match, replay: null })),
    );
  };
  const [one, other] = [plan("abcde"), plan("bacde")];
  expect(one.map(({ knownFrom }) => knownFrom)).toEqual([5, 4, 3, 2, 2, 2, 0]);
  expect(one.slice(0, 5)).toEqual(other.slice(0, 5));
  expect([one[5].points, other[5].points]).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(JSON.parse(JSON.stringify(one))).toEqual(one);
});

anyTest("the order of a bracket's ties does not give away an upset", () => {
  const tie = (seeds, winner) => ({
    names: seeds.map(String),
    seeds,
    points: [1, 1],
    winner: String(winner),
  });
  const opening = (winner, finalists) => {
    const bracket = [[tie([1, 4], winner), tie([2, 3], 2)], [tie(finalists, 2)]];
    return planShow({ ...chain([..."1234"]).result, bracket }, [])[1];
  };
  expect(opening(4, [2, 4])).toEqual(opening(1, [1, 2]));
});
