// A tour that stops once at each page, dialog and kind of screen. Programs do the playing.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { original } from "../copied-bots";
import { always, JOIN_CODE, script } from "../support";
import { confirm, follow, PASSWORD, press, row, section, sees, submit } from "./people.mjs";
import { inspect, useRooms } from "./support";

const open = useRooms();

/** Opens an address in a page that is already there, and inspects it once it shows these words. */
async function look(page, address, words) {
  await page.goto(new URL(address, page.url()).href);
  await sees(page, words);
  await inspect(address, page);
}

async function asStranger({ room }) {
  const page = await room.enter();
  await look(page, "#/", "This contest is private");
  await look(page, "#/rules", "Thinking time");
  await look(page, "#/admin", "This page is the organiser's");
  await page.goto(`${room.url}/#/join`);
  await submit(page, "Join", { "Join code": "a guess", Name: "Rollers", Password: PASSWORD });
  await sees(page.getByRole("alert"), /join code/);
  await inspect("join", page);
  await submit(page, "Join", { "Join code": JOIN_CODE, Password: PASSWORD });
  await section(page, "Hand in").waitFor();
  return page;
}

async function asEntrant({ contest, room }, page) {
  const twin = `${always(2)}${original("bot.ts")}`;
  const [rollers] = await contest.enter({ Rollers: script(1, 2), Pushers: twin, Copycats: twin });
  await rollers.handIn("My bot will win.", "essay.txt");
  await contest.playLadder();
  await press(page, "All");
  await sees(section(page, "Matches"), "against");
  await sees(page, "Version 2 is rejected");
  await inspect("mine", page);
  await follow(page, "Ladder");
  await row(page, "Rollers").getByRole("img", { name: / to / }).waitFor();
  await inspect("ladder", page);
  await page.goto(`${room.url}/#/bot?name=PUSHERS`);
  await sees(section(page, "Matches"), "against");
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Pushers");
  await inspect("bot", page);
  await page.goto(`${room.url}/#/match?id=1`);
  await section(page, "Seat 0").waitFor();
  await inspect("match", page);

  for (const [address, words] of [
    ["#/bot?name=%3Cb%3Enobody", 'Nobody here is called "<b>nobody"'],
    ["#/match?id=7000", "There is no such match"],
    ["#/projector?key=guess", "This is not the projector's link"],
    ["#/show", "No finals yet"],
  ]) {
    await page.goto(`${room.url}/${address}`);
    await sees(page, words);
  }
  await look(page, "#/nowhere", "No such page");
}

async function asOrganiser({ contest, room }) {
  const page = await room.enter(contest.setupUrl);
  await sees(page, "Welcome, organiser");
  await inspect("setup", page);
  await submit(page, "Set the password", { Password: PASSWORD });
  await sees(page.getByRole("alert"), /sandbox/);
  expect(page.url()).toBe(`${room.url}/#/admin`);
  await page.goto(contest.setupUrl);
  await submit(page, "Set the password", { Password: "somebody else's" });
  await sees(page.getByRole("alert"), /link/);

  await page.goto(`${room.url}/#/admin`);
  await press(page, "Look for copies");
  await sees(section(page, "Copies"), "100%");
  await inspect("organiser", page);
  await follow(page, "Side by side");
  await press(page, "Next");
  await sees(section(page, "Copycats").getByRole("mark"), "scores[top]");
  await sees(section(page, "Copycats"), /Handed in: .*\d:\d\d/);
  await inspect("side by side", page);
  await page.goBack();
  await press(page, "Manage Copycats");
  await press(page, "Reset the password");
  await page.getByRole("dialog").getByRole("code").waitFor();
  await inspect("an entrant's dialog", page);
  await press(page, "Close");
  await page.getByLabel("Format").selectOption("Knockout");
  await press(page, "Start the finals…");
  await sees(page.getByRole("dialog"), "100%");
  await inspect("the finalists' dialog", page);
  return page;
}

async function throughFinals({ contest, room }, projector, organiser) {
  await projector.goto(contest.projectorUrl);
  await section(projector, "Seat 0").waitFor();
  await inspect("projector", projector);
  await press(organiser, "Start the finals");
  await sees(organiser, "The room sees step 1");
  await inspect("the reveal's controls", organiser);
  for (const [index, name] of ["rules", "seeds", "bracket", "duel", "match"].entries()) {
    await press(organiser, "Next step");
    await sees(organiser, `The room sees step ${index + 2} of`);
    await projector.getByRole("img", { name: `Step ${index + 2} of` }).waitFor();
    if (name === "match") await section(projector, "Seat 0").waitFor();
    if (name !== "rules" && name !== "bracket") await inspect(`projector's ${name}`, projector);
  }
  await confirm(organiser, "Reveal everything");
  await organiser.getByRole("link", { name: "All results" }).waitFor();
  await projector.goto(`${room.url}/#/finals`);
  await section(projector, "Final standings").waitFor();
  await inspect("finals", projector);
  await look(organiser, "#/show", /wins$|share first place$/);
}

testWith("chromium")("every page is accessible in both themes, and fits a phone", async () => {
  const rules = readFileSync(new URL("../../../../docs/toonsplat.md", import.meta.url), "utf8");
  const scene = await open({ rules, public: false, adminPassword: undefined, finals: { rounds: 1 } });
  const page = await asStranger(scene);
  await asEntrant(scene, page);
  await throughFinals(scene, page, await asOrganiser(scene));

  await page.goto(`${scene.room.url}/#/account`);
  await scene.contest.close();
  await sees(page, "Not connected");
  await inspect("account, disconnected", page);
});
