import { resolve } from "node:path";
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { unzip } from "../support";
import { sees } from "./people.mjs";
import { useRooms } from "./support";

const open = useRooms();
const test = testWith("chromium");

const seesPicture = (page) => page.getByRole("img", { name: "The position" }).waitFor();

for (const [name, rules, hasScore] of [
  ["four-in-a-row", "The column to drop a disc into", false],
  ["light-cycles", "The rider that has not crashed wins", false],
  ["briscola", "trump", true],
]) {
  test(`a contest of ${name} shows its picture on a match's page, on the projector and in the finals`, async () => {
    const { contest, room } = await open({
      game: resolve(`examples/${name}.ts`),
      settings: {},
      finals: { rounds: 1 },
    });
    const { admin } = contest;
    const starter = String((await unzip(await admin.get("/api/kits/ts")))["bot.ts"]);
    await contest.enter({ ada: starter, bob: starter });
    await contest.playLadder();

    const page = await room.enter("#/rules");
    await sees(page.locator("article"), rules);
    await page.goto(`${room.url}/#/`);
    const latest = page.locator(".results a").first();
    expect(/\d – \d/.test(await latest.textContent())).toBe(hasScore);
    await latest.click();
    await seesPicture(page);

    const projector = await room.enter(new URL(contest.projectorUrl).hash);
    await seesPicture(projector);
    await contest.playFinals();
    const revealNext = async () => (await admin.post("/api/admin/finals/reveal", {})).show.screen.kind;
    await expect.poll(revealNext).toBe("match");
    await projector.locator(".screened").waitFor();
    await seesPicture(projector);
    expect(await projector.locator(".screening").textContent()).not.toMatch(/10,?000/);
    expect(await contest.alerts()).toEqual([]);
  });
}
