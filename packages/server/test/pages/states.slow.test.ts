// What the pages do off the path of a contest that goes well.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { folderWith } from "../../../../test/support/folders";
import { testWith } from "../../../../test/support/programs";
import { always, JOIN_CODE, script, startContest } from "../support";
import { confirm, download, follow, handIn, PASSWORD, press, row, sees, seesNo, submit } from "./people.mjs";
import { signInAsOrganiser, useRooms } from "./support";

const open = useRooms();
const test = testWith("chromium");

test("an entrant's page outlasts its server, refuses a file, gives their own back, and changes their password", async () => {
  const options = { quotas: { uploadMb: 1 }, playground: folderWith({ "index.html": "An editor" }) };
  const { contest, room } = await open({ ...options, title: "Before" });
  const page = await room.join("Rollers", JOIN_CODE);
  await contest.close();
  await sees(page, "Not connected");
  await handIn(page, "bot.ts", always(1));
  await sees(page.getByRole("alert"), "cannot be reached");
  await sees(page, "You have no bot on the ladder yet");
  await startContest({
    ...options,
    dir: contest.dir,
    title: "After",
    port: Number(new URL(contest.url).port),
  });
  await sees(page.getByRole("navigation"), "After");
  await seesNo(page, "Not connected");

  await handIn(page, "bot.py", "#".repeat(2 ** 20 + 1));
  await sees(page.getByRole("alert"), /is 1\sbyte over the limit of 1\sMB/);
  await handIn(page, "bot.py", "");
  await sees(page.getByRole("alert"), "That file is empty");
  await handIn(page, "essay.docx", "My bot will win.");
  await sees(page, "Version 1 is rejected");
  expect(readFileSync(await download(page, "essay.docx"), "utf8")).toBe("My bot will win.");
  await follow(page, "Open the playground");
  await sees(page, "An editor");
  await page.goBack();

  await follow(page, "Rollers");
  await submit(page, "Change it", { "Old password": PASSWORD, "New password": "battery staple" });
  await sees(page, "Your password is changed");
  await press(page, "Sign out");
  await follow(page, "Sign in");
  await submit(page, "Sign in", { Name: "Rollers", Password: "battery staple" });
  await sees(page, "Version 1 is rejected");
});

test("the projector keeps a freeze, even in the organiser's browser", async () => {
  const { contest, room } = await open({ freeze: new Date(0) });
  await contest.enter({ Rollers: script(1), Pushers: script(2) });
  await contest.playLadder();
  const page = await signInAsOrganiser(room);
  await follow(page, "Ladder");
  await row(page, "Rollers").getByRole("img").waitFor();

  const otherTab = await page.context().newPage();
  await page.goto(contest.projectorUrl);
  await otherTab.goto(`${room.url}/#/admin`);
  await sees(page, "0 entrants");
  await sees(page, "It is shown as it stood");
  expect(await page.getByText("Rollers").count()).toBe(0);
  await press(otherTab, "Remove");
  await sees(page, "Rollers");
});

test("the organiser gives more time, by the server's clock, closes joining, and deletes only after being asked", async () => {
  const { room } = await open({ deadline: new Date(0) });
  const entrant = await room.join("Rollers", JOIN_CODE);
  await sees(entrant, "No working bot came in time");
  await entrant.clock.setSystemTime(new Date("2001-01-01"));
  const page = await signInAsOrganiser(room);
  await press(page, "Give 10 more minutes");
  await sees(entrant.getByRole("timer"), /^(10:00|[7-9]:\d\d)$/);
  await sees(entrant, "Choose your bot's file");

  await press(page, "Close joining");
  await press(page, "Manage Rollers");
  await press(page, "Delete…");
  await press(page, "Cancel");
  expect(await page.locator("button:focus").textContent()).toBe("Delete…");
  await confirm(page, "Delete");
  await sees(page, "Nobody has joined yet");
  await follow(entrant, "Join the contest");
  await sees(entrant, "Joining is closed");
  await follow(entrant, "Ladder");
  await sees(entrant, "Nobody is on the ladder yet");
});
