import { rmSync } from "node:fs";
import { join } from "node:path";
import { planShow } from "@arena/ui/show-plan";
import fc from "fast-check";
import { test as anyTest, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { writeSite } from "../src/node";
import { textOf, useBrowser } from "./browser";
import { CLASS, chain, contest, knockout, swiss } from "./contests";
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
  await press("Space", "How the places are decided");
  await press("Space", "Qualifying");
  await textOf(page, ".places li").toBe("Seed 1ada4 points | Seed 2bob1 points | Seed 3cy0 points");
  await page.getByRole("button", { name: "Go on" }).dblclick();
  await textOf(page, "h1").toBe("Semi-finals");
  await textOf(page, ".tie").toBe("1adabye | 2bob3cy | 1ada?");
  await press("Space", "Semi-finals");
  await textOf(page, ".corner").toBe("cy | bob");
  await press("Space", "cy vs bob");
  await expect.poll(() => page.url()).toMatch(/turn=[1-9]/);
  await page.keyboard.press("k");
  await page.reload();
  await textOf(page, "h1").toBe("cy vs bob");
  await press("Space", "cy beats bob");
  await press("PageDown", "cy goes through, 1 – 0");
  await press("ArrowRight", "Place 3");
  await press("ArrowRight", "Final");
  await page.reload();
  await textOf(page, ".tie").toBe("1adabye | 2bob03cy1 | 1ada3cy");
  await press("ArrowLeft", "Place 3");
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
  for (const match of options.matches.slice(2)) match.replay = null;
  const { page, folder, press } = await present(options, PROJECTOR);
  rmSync(join(folder, "site", "replays"), { recursive: true });
  const fits = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
  await fits();
  await press("Space", "How the places are decided");
  for (const first of [51, 41, 31, 21, 11]) {
    await press("Space", `Places ${first} to ${first + 9}`);
    await fits();
  }
  await press("Space", "Sharing place 4");
  await textOf(page, ".countdown ol .name").toBe(CLASS.slice(3, 10).join(" | "));
  await textOf(page, ".crowd li").toBe(CLASS.slice(0, 3).sort().join(" | "));
  for (const heading of ["Place 3", `A look back at ${CLASS[1]}`, "A look back"])
    await press("Space", heading);
  await textOf(page, ".slide > p").toContain("cannot be shown");
  await press("Space", "Who comes first?");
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

anyTest("each leader has a win over a bot that has been placed, and their own meeting is not played", () => {
  const { result, matches } = contest(
    "gauntlet",
    ["zed", "amy", "host"],
    [
      ["gauntlet", "amy", "zed"],
      ["gauntlet", "zed", "host"],
      ["gauntlet", "amy", "host"],
    ],
  );
  const played = planShow(result, matches).flatMap((step) =>
    step.kind === "match" ? step.duel.names.join() : [],
  );
  expect(played).toEqual(["amy,host", "zed,host"]);
  expect(planShow(result, matches).at(-2)).toMatchObject({ kind: "leaders", names: ["amy", "zed"] });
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
  expect(one.map(({ knownFrom }) => knownFrom)).toEqual([5, 5, 4, 3, 2, 0]);
  expect(one.slice(0, -1)).toEqual(other.slice(0, -1));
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
    return planShow({ ...chain([..."1234"]).result, bracket }, [])[2];
  };
  expect(opening(4, [2, 4])).toEqual(opening(1, [1, 2]));
});

anyTest.each([
  ["both won one", ["low top", "top low"], ["top,low"]],
  ["only the loser's win was kept", ["low top"], []],
])("a level tie never plays a match that the bot which goes out won: %s", (_, kept, shown) => {
  const bracket = [[{ names: ["top", "low"], seeds: [1, 2], points: [1, 1], winner: "top" }]];
  const played = kept.map((pair) => ["final", ...pair.split(" ")]);
  const { result, matches } = contest("knockout", ["top", "low"], played, { bracket });
  const steps = planShow(result, matches).filter(({ kind }) => kind === "match");
  expect(steps.map(({ replay }) => matches[replay].names.join())).toEqual(shown);
});

anyTest.each([
  [[0, 1], "each bot won 1"],
  [[1, 0, 1], "one bot won 2, the other won 1"],
  [[0, null], "one bot won 1, 1 ended in a draw"],
  [[null, null], "2 ended in a draw"],
  [[0], undefined],
])("a tie whose matches went to the seats %j is introduced with: %s", (winners, tally) => {
  const bracket = [[{ names: ["top", "low"], seeds: [1, 2], points: [1, 1], winner: "top" }]];
  const { result, matches } = contest("knockout", ["top", "low"], [["final", "top", "low"]], { bracket });
  const steps = planShow(
    result,
    winners.map((winner) => ({ ...matches[0], winner })),
  );
  expect(steps.find(({ kind }) => kind === "duel").duel.tally).toBe(tally);
});

anyTest("a Swiss keeps its leaders' score against each other for the podium", () => {
  const { result, matches } = swiss();
  const steps = planShow(result, matches);
  expect(steps.find(({ kind }) => kind === "look-back").road.stages[1]).toEqual({
    opponent: "ada",
    points: null,
  });
  expect(steps.at(-1).meeting).toEqual([1, 0]);
});

anyTest("a Swiss names a bot's opponents and its bye when it is placed", () => {
  const { result, matches } = swiss();
  expect(planShow(result, matches).find(({ kind }) => kind === "places").roads).toEqual([
    {
      name: "cy",
      stages: [
        { opponent: "bob", points: [0, 1] },
        { opponent: null, points: null },
      ],
    },
  ]);
});
