import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { ADMIN_PASSWORD, inspect, serve, useChromium } from "./support";
import { runWholeContest } from "./whole-contest.mjs";

const browser = useChromium();

testWith(
  "chromium",
  "bubblewrap",
  "python",
  "compiler",
)(
  "a contest runs through its pages from joining to the podium, and each is accessible and fits a phone",
  async () => {
    const rules = readFileSync(new URL("../../../../docs/toonsplat.md", import.meta.url), "utf8");
    const { url, joinCode } = await serve({ rules, houseBots: ["random"], finals: { rounds: 2 } });
    const shown = await runWholeContest(
      await browser(),
      { url, joinCode, adminPassword: ADMIN_PASSWORD },
      inspect,
    );

    const { standings } = await (await fetch(`${url}/api/finals`)).json();
    expect(shown).toEqual(standings.map(({ name }) => name));
  },
  600_000,
);
