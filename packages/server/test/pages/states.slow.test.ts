// What the pages do off the path of a contest that goes well.
import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "../../../../test/support/folders";
import { testWith } from "../../../../test/support/programs";
import { visit } from "../support";
import {
  confirm,
  download,
  follow,
  handIn,
  PASSWORD,
  press,
  Room,
  row,
  section,
  sees,
  seesNo,
  submit,
} from "./people.mjs";
import { ADMIN_PASSWORD, inspect, serve, useChromium } from "./support";

const browser = useChromium();
const test = testWith("chromium", "bubblewrap");

const IDLE_BOT = `import { ToonSplatBot } from "@arena/bot-sdk";
export default class extends ToonSplatBot { tick() {} }`;

async function open(options = {}) {
  const server = await serve(options);
  const room = new Room(await browser(), server.url);
  onTestFinished(() => room.leave());
  return { server, room };
}

async function signInAsOrganiser(room) {
  const page = await room.enter("#/sign-in");
  await submit(page, "Sign in", { Name: "admin", Password: ADMIN_PASSWORD });
  await section(page, "Entrants").waitFor();
  return page;
}

test("the one-time link sets the organiser's password, and their page warns of a missing sandbox", async () => {
  const { server, room } = await open({ adminPassword: undefined, isolation: "process" });
  const page = await room.enter(server.setupUrl);
  await sees(page, "Welcome, organiser");
  await inspect("setup", page);
  await submit(page, "Set the password", { Password: PASSWORD });
  await sees(page.getByRole("alert"), /sandbox/);
  await inspect("a warning", page);
  expect(page.url()).toBe(`${server.url}/#/admin`);

  await page.goto(server.setupUrl);
  await submit(page, "Set the password", { Password: "somebody else's" });
  await sees(page.getByRole("alert"), /link/);
});

test("a page says when it has lost the server, keeps what it showed, and catches up by itself", async () => {
  const dir = folderWith();
  const { server, room } = await open({ dir, title: "Before" });
  const page = await room.join("Rollers", server.joinCode);
  await server.close();
  await sees(page, "Not connected");
  await handIn(page, "bot.ts", IDLE_BOT);
  await sees(page.getByRole("alert"), "cannot be reached");
  await sees(page, "You have no bot on the ladder yet");
  await inspect("disconnected", page);

  await serve({ dir, title: "After", port: Number(new URL(server.url).port) });
  await sees(page.getByRole("navigation"), "After");
  await seesNo(page, "Not connected");
});

test("the projector keeps a freeze, even in the organiser's browser", async () => {
  const { server, room } = await open({ houseBots: ["random"], freeze: new Date(0) });
  await handIn(await room.join("Rollers", server.joinCode), "bot.ts", IDLE_BOT);
  const page = await signInAsOrganiser(room);
  await follow(page, "Ladder");
  await row(page, "Rollers").getByRole("img").waitFor();

  const otherTab = await page.context().newPage();
  await page.goto(server.projectorUrl);
  await otherTab.goto(`${server.url}/#/admin`);
  await sees(page, "0 entrants");
  await sees(page, "It is shown as it stood");
  expect(await page.getByText("Rollers").count()).toBe(0);
  await press(otherTab, "Remove");
  await sees(page, "Rollers");
});

test("the countdown goes by the server's clock, and more time opens a closed contest", async () => {
  const { server, room } = await open({ deadline: new Date(0) });
  const entrant = await room.join("Rollers", server.joinCode);
  await sees(entrant, "No working bot came in time");
  await entrant.clock.setSystemTime(new Date("2001-01-01"));
  await press(await signInAsOrganiser(room), "Give 10 more minutes");
  await sees(entrant.getByRole("timer"), /^(10:00|[7-9]:\d\d)$/);
  await sees(entrant, "Choose your bot's file");
});

test("an entrant is told of a file that is refused, gets their own back, changes their password and signs out", async () => {
  const { server, room } = await open({
    quotas: { uploadMb: 1 },
    playground: folderWith({ "index.html": "An editor" }),
  });
  const page = await room.join("Rollers", server.joinCode);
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
  await inspect("account", page);
  await press(page, "Sign out");
  await follow(page, "Sign in");
  await submit(page, "Sign in", { Name: "Rollers", Password: "battery staple" });
  await sees(page, "Version 1 is rejected");
});

test("the organiser closes joining, and deletes an entrant only after being asked", async () => {
  const { server, room } = await open();
  const entrant = await room.join("Rollers", server.joinCode);
  const page = await signInAsOrganiser(room);
  await press(page, "Close joining");
  await press(page, "Manage Rollers");
  await press(page, "Delete…");
  await press(page, "Cancel");
  expect(await page.locator("button:focus").textContent()).toBe("Delete…");
  await confirm(page, "Delete");
  await sees(page, "Nobody has joined yet");
  await follow(entrant, "Join the contest");
  await sees(entrant, "Joining is closed");
});

test("an address that leads nowhere says so", async () => {
  const { server, room } = await open();
  const page = await room.enter();
  await sees(page, "Nobody is on the ladder yet");
  for (const [address, words] of [
    ["#/nowhere", "No such page"],
    ["#/bot?name=%3Cb%3Enobody", 'Nobody here is called "<b>nobody"'],
    ["#/match?id=7", "There is no such match"],
    ["#/projector?key=guess", "This is not the projector's link"],
    ["#/show", "No finals yet"],
  ]) {
    await page.goto(`${server.url}/${address}`);
    await sees(page, words);
    await inspect(address, page);
  }
});

test("an address finds a bot whatever the letter case of its name", async () => {
  const { room } = await open({ houseBots: ["random"] });
  const page = await room.enter("#/bot?name=RANDOM");
  await section(page, "Matches").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("random");
  await sees(page, "A house bot");
});

test("the organiser gets a link to the finals' results site only once it is served", async () => {
  const { server, room } = await open();
  const contest = await visit(server);
  await contest.enter({ ada: IDLE_BOT, bob: IDLE_BOT });
  await contest.playFinals();
  const page = await signInAsOrganiser(room);
  await sees(page, "The room sees step 1");
  expect(await page.locator('a[href="/finals/"]').count()).toBe(0);
  await confirm(page, "Reveal everything");
  await follow(page, "All results");
  await section(page, "Standings").waitFor();
});
