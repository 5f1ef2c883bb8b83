import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { writeSite } from "../src/node";
import { accessibilityFaults } from "./axe";
import { useBrowser } from "./browser";
import { chain, knockout, swiss } from "./contests";
import { PHONE } from "./pages";
import { LONG_NAMES, tournament } from "./samples";

const open = useBrowser();
const league = () => chain([..."abcd"]);
const crowd = () => chain(Array.from({ length: 65 }, (_, index) => `bot${index}`));
const [first, second] = LONG_NAMES;

/** Each view is an address, or a text to click, and something that the view shows. */
testWith("chromium").each([
  [
    "a round robin on a phone",
    () => tournament(first, second),
    PHONE,
    [
      ["#results", ".cross"],
      [`#bot=${first}`, ".forfeits li"],
      [`#bot=${first}&vs=${second}`, ".match"],
      ["Watch", ".player"],
      [`#bot=${first}&vs=${second}&replay=gone`, ".welcome .problem"],
      ["#bot=nobody", ".site .problem"],
    ],
  ],
  [
    "a knockout and its show",
    knockout,
    {},
    [
      ["#results", ".qualifying"],
      ["#bot=ada&vs=cy&stage=final", ".stage-links"],
      ["#show", ".opening"],
      ["#show=2", ".places"],
      ["#show=4", ".duel"],
      ["#show=5&turn=200", ".player"],
      ["#show=6", ".tree"],
      ["#show=99", ".ceremony"],
    ],
  ],
  [
    "a Swiss",
    swiss,
    {},
    [
      ["#results", ".stages"],
      ["#show=2", ".road"],
    ],
  ],
  [
    "a countdown",
    league,
    {},
    [
      ["#show=2", ".countdown"],
      ["#show=4", ".look-back"],
    ],
  ],
  ["a large field", crowd, {}, [["#results", "canvas"]]],
])("axe finds nothing wrong with %s, in either theme", async (_, options, browser, views) => {
  const page = await open(await writeSite(folderWith(), options()), "", browser);
  const faults = [];
  for (const [where, shown] of views) {
    if (where.startsWith("#")) await page.evaluate((hash) => location.assign(hash), where);
    else await page.getByText(where).first().click();
    await page.locator(shown).first().waitFor();
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${where} ${fault}`));
  }
  expect(faults).toEqual([]);
});
