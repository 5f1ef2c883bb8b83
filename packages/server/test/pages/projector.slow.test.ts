import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { script, until } from "../support";
import { follow, section, sees } from "./people.mjs";
import { signInAsOrganiser, useRooms } from "./support";

const open = useRooms();
const test = testWith("chromium");

/** As long as a notice may be, with as many lines. */
const NOTICE = `${"Pizza at one.\n".repeat(70)}The end.`;
const LONG_NAME = "W".repeat(40);

async function seesWhole(page) {
  const notice = page.locator(".banner.news");
  await sees(notice, "The end.");
  const { bottom, hidden } = await notice.evaluate((box) => ({
    bottom: box.getBoundingClientRect().bottom / innerHeight,
    hidden: box.scrollHeight - box.clientHeight,
  }));
  expect([bottom < 0.25, hidden]).toEqual([true, 0]);
}

test("the projector puts entrants first, shows a notice whole, keeps its board, and stays with the presenter", async () => {
  const { contest, room } = await open({
    houseBots: ["saver"],
    settings: { games: 200, practice: true },
    finals: { rounds: 2 },
  });
  const { admin } = contest;
  await contest.enter({ ada: script(1), [LONG_NAME]: script(2) });
  await contest.resume();
  await until(async () => {
    const { standings } = await admin.get("/api/ladder");
    expect(standings.filter(({ matches }) => matches === 0)).toEqual([]);
    expect(standings.at(-1).name).toBe("ada");
  });
  await contest.pause();

  const projector = await room.enter(new URL(contest.projectorUrl).hash);
  const names = projector.locator(".big-ladder .name");
  await expect.poll(() => names.allTextContents()).toEqual([LONG_NAME, "ada", "saver"]);
  await admin.patch("/api/admin", { notice: NOTICE });
  await seesWhole(projector);

  await contest.playFinals();
  const { show } = await admin.post("/api/admin/finals/reveal", { step: 3 });
  expect(show.screen.kind).toBe("match");
  const presenter = await signInAsOrganiser(room);
  await presenter.goto(`${room.url}/#/show`);
  await seesWhole(projector);
  await section(projector, "Seat 0").waitFor();
  // The board has what the cards leave, so the longest name must take no more room than a short one.
  const heights = await projector
    .locator(".card h2")
    .evaluateAll((all) => all.map((one) => one.offsetHeight));
  expect(heights).toEqual([heights[0], heights[0]]);

  const scores = (page) => page.locator(".score b").allTextContents();
  await until(async () => expect(Math.max(...(await scores(presenter)))).toBeGreaterThan(0));
  await presenter.keyboard.press("k");
  await until(async () => expect((await admin.get("/api/finals")).show.playback.state).toBe("paused"));
  await projector.reload();
  await until(async () => expect(await scores(projector)).toEqual(await scores(presenter)));
  await presenter.keyboard.press("Space");
  for (const page of [presenter, projector]) await sees(page, "Winner");
});

test("a match that the presenter skips while it loads is over once it has loaded", async () => {
  const { contest, room } = await open({ finals: { rounds: 1 } });
  await contest.enter({ ada: script(2), bob: script(1) });
  await contest.playFinals();
  const revealNext = async () => (await contest.admin.post("/api/admin/finals/reveal", {})).show.screen.kind;
  await expect.poll(revealNext).toBe("match");
  await contest.admin.post("/api/admin/finals/reveal", { playback: "ended" });
  const page = await signInAsOrganiser(room);
  await follow(page, "Present");
  await page.locator(".screened").waitFor();
  await page.getByRole("button", { name: "Go on", exact: true }).waitFor();
});
