// A small contest, from joining to the podium, done only through its pages. It suits either built-in game.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import {
  confirm,
  download,
  follow,
  handIn,
  PASSWORD,
  press,
  row,
  section,
  sees,
  seesNo,
  submit,
  unzip,
} from "./people.mjs";

/** The second would be a picture, if a page took it for HTML. */
const NAMES = { python: "Pythons", typescript: "<img src=x> & co", clumsy: "Dividers", copier: "Copycats" };
const LOGGED = "<b>only mine to read</b>";
const NOTICE = "<i>Pizza</i> at one.";

async function openUp({ room, joinCode, adminPassword }) {
  const organiser = await room.enter("#/admin");
  await sees(organiser, "This page is the organiser's");
  await submit(organiser, "Sign in", { Name: "admin", Password: adminPassword });
  await sees(organiser, "Nobody has joined yet");

  const typescript = await room.enter();
  await sees(typescript, "This contest is private");
  await follow(typescript, "Join the contest");
  await submit(typescript, "Join", { "Join code": joinCode, Name: NAMES.typescript, Password: PASSWORD });
  await section(typescript, "Hand in").waitFor();
  await follow(typescript, "Ladder");
  await sees(typescript, "0 entrants");
  await follow(typescript, "Rules");
  await sees(section(typescript, "In this contest"), "Thinking time");
  await follow(typescript, "My bot");

  // The ladder plays only while it is needed, which leaves the machine to the browser.
  await press(organiser, "Pause play");
  await sees(typescript, "Play is paused");
  await organiser.getByLabel("Deadline").fill("2020-01-01T03:00");
  await organiser.getByLabel("Deadline").press("Enter");
  await sees(organiser, "That time has passed");
  const soon = new Date(Date.now() + (150 - new Date().getTimezoneOffset()) * 60_000);
  await organiser.getByLabel("Deadline").fill(soon.toISOString().slice(0, 16));
  await organiser.getByLabel("Deadline").press("Enter");
  await sees(typescript.getByRole("timer"), /^2:[0-2]\d:\d\d$/);
  return { typescript, organiser };
}

async function handInBots({ room, joinCode }, { organiser, typescript }) {
  const [python, clumsy, copier] = await Promise.all(
    [NAMES.python, NAMES.clumsy, NAMES.copier].map((name) => room.join(name, joinCode)),
  );
  const starter = (await unzip(await download(python, "Python")))["bot.py"];

  await handIn(clumsy, "bot.py", `1 / 0\n${starter}`);
  await handIn(python, "bot.py", starter);
  await handIn(copier, "bot.py", `# All my own work.\n${starter}`);
  await handIn(typescript, "<u>kit.zip", await readFile(await download(typescript, "TypeScript")));
  await sees(clumsy, "Version 1 is rejected");
  await sees(section(clumsy, "Hand in"), /ZeroDivisionError.*bot\.py:1/);
  await sees(row(organiser, NAMES.clumsy), "rejected");
  await handIn(clumsy, "bot.py", `1 / 1\n${starter}`);
  await sees(typescript, "Version 1 is accepted");
  await sees(typescript, "<u>kit.zip");

  await sees(python, "Version 1 is accepted");
  await handIn(python, "bot.py", starter);
  await sees(python, "You have handed in exactly this before");
  await handIn(python, "bot.py", `import sys; print("${LOGGED}", file=sys.stderr)\n${starter}`);
  await sees(python, "Version 2 is accepted");
  await sees(section(python, "Versions"), /^Version 2playing$/);
  await sees(clumsy, "Version 2 is accepted");
  await sees(copier, "Version 1 is accepted");
  return { python, clumsy, copier };
}

async function climb({ room, untilPlayed }, { organiser, python, typescript }) {
  await follow(typescript, "Ladder");
  await python.getByLabel("Opponent").selectOption(NAMES.typescript);
  await press(python, "Challenge");
  await sees(python, "is next in line");
  await press(organiser, "Resume play");
  await untilPlayed();
  await press(organiser, "Pause play");
  for (const name of Object.values(NAMES))
    await row(typescript, name).getByRole("img", { name: / to / }).waitFor();
  const watch = python.getByRole("link", { name: `Watch your match against ${NAMES.typescript}` });
  const match = await watch.getAttribute("href");
  await press(python, "All");
  await sees(section(python, "Matches"), "against");
  await watch.click();
  await sees(python, LOGGED);
  await python.keyboard.press("ArrowRight");
  await python.waitForURL(`${room.url}/${match}&turn=1`);
  await press(python, "Back");
  await python.getByRole("button", { name: "All", pressed: true }).waitFor();

  await typescript.goto(`${room.url}/${match}`);
  await sees(typescript.getByRole("heading", { level: 1 }), NAMES.python);
  await sees(typescript.getByRole("region", { name: "Log of" }).filter({ hasText: NAMES.python }), "private");
  assert.equal(await typescript.getByText(LOGGED).count(), 0);
  await press(typescript, "Back");
  await follow(typescript, "Ladder");
  await follow(section(typescript, "Ladder"), NAMES.python);
  await sees(typescript, "Challenge this bot");
  await sees(section(typescript, "Matches"), "against");
  await typescript.goto(`${room.url}/#/bot?name=RANDOM`);
  await sees(typescript, "A house bot");
  await follow(typescript, "Ladder");

  await press(python, "Switch to version 1");
  await sees(section(python, "Versions"), /^Version 1playing$/);
}

async function organise({ room }, { typescript, organiser, python, clumsy, copier }) {
  await submit(organiser, "Post", { "Your notice": NOTICE });
  await sees(python, NOTICE);
  await press(organiser, "Look for copies");
  const copies = section(organiser, "Copies").getByRole("listitem").filter({ hasText: "Unchanged starter" });
  await sees(copies.filter({ hasText: NAMES.python }), NAMES.copier);

  await press(organiser, `Manage ${NAMES.clumsy}`);
  await submit(organiser.getByRole("dialog"), "Rename", { Name: "Pointers" });
  await row(typescript, "Pointers").waitFor();
  await press(organiser, "Reset the password");
  const password = await organiser.getByRole("dialog").getByRole("code").textContent();
  await press(organiser, "Close");
  await sees(clumsy, "Sign in as an entrant");
  await submit(clumsy, "Sign in", { Name: "pointers", Password: password });
  await sees(clumsy, "Version 2 is accepted");
  await clumsy.close();

  await press(organiser, `Manage ${NAMES.copier}`);
  await press(organiser, "Disqualify");
  await sees(copier, "You are disqualified");
  await seesNo(section(typescript, "Ladder"), NAMES.copier);
  await press(organiser, "Let back in");
  await press(organiser, "Close");
  await row(typescript, NAMES.copier).waitFor();
  await organiser.getByLabel(`${NAMES.copier} may play in the finals`).click();
  await sees(organiser, "3 finalists.");
  await copier.close();

  // It opens in the organiser's own browser, as it does in a classroom.
  const link = await organiser.getByRole("link", { name: "Open the projector" }).getAttribute("href");
  const projector = await organiser.context().newPage();
  const projectorLink = `${room.url}/${new URL(link).hash}`;
  await projector.goto(projectorLink);
  await submit(organiser, "Change the code", { "Join code": "fresh paint" });
  for (const words of ["fresh paint", NOTICE, "Pointers"]) await sees(projector, words);
  await section(projector, "Seat 0").waitFor();
  await projector.goto("about:blank");
  return { projector, projectorLink };
}

/** Goes on to the podium. Each press waits until the one before has shown its effect. */
async function presentRest(page, from, steps) {
  const atStep = (step) => page.getByRole("img", { name: `Step ${step} of ${steps}` });
  const goOn = page.getByRole("button", { name: "Go on", exact: true });
  const toEnd = page.getByRole("button", { name: "Go to the match's end" });
  for (let step = from; step < steps; step++) {
    await atStep(step).waitFor();
    if (await toEnd.isVisible()) {
      await page.keyboard.press("Space");
      // The match may have ended by itself just before the press, which then goes on.
      await goOn
        .or(atStep(step + 1))
        .first()
        .waitFor();
    }
    if (await atStep(step).isVisible()) await page.keyboard.press("Space");
  }
  await atStep(steps).waitFor();
}

async function holdFinals(_, { typescript, organiser, python, projector, projectorLink }) {
  await follow(typescript, "Finals");
  const fingerprint = await typescript.getByRole("code").first().textContent();
  await confirm(organiser, "Close uploads");
  await sees(python, /Version \d goes to the finals/);
  await python.close();

  await organiser.getByLabel("Format").selectOption("Knockout");
  await press(organiser, "Start the finals…");
  await sees(organiser.getByRole("dialog"), "Unchanged starter");
  await sees(organiser.getByRole("dialog"), `Left out: ${NAMES.copier} (unticked).`);
  await projector.goto(projectorLink);
  await sees(projector, "The finals come next");
  await press(organiser, "Start the finals");
  await sees(projector.getByRole("heading", { level: 1 }), "finals");

  const steps = Number(
    /of (\d+)/.exec(await organiser.getByText("The room sees step 1 of").textContent())[1],
  );
  assert.equal(await organiser.locator('a[href="/finals/"]').count(), 0);
  await sees(typescript, "The results are in");
  assert.equal(await typescript.getByRole("table").count(), 0);
  await sees(projector, "3 bots");
  await projector.keyboard.press("Space");
  assert.equal(await projector.getByRole("button").count(), 0);

  await sees(organiser, "Next: How the places are decided.");
  await organiser.getByRole("button", { name: "Next step" }).dblclick();
  // The rules, the seeds, the bracket and the first duel come before a match.
  for (const step of [2, 3, 4, 5]) {
    await sees(organiser, `The room sees step ${step} of`);
    await projector.getByRole("img", { name: `Step ${step} of` }).waitFor();
    await press(organiser, "Next step");
  }
  await section(projector, "Seat 0").waitFor();

  await follow(organiser, "Present");
  await presentRest(organiser, 6, steps);
  await sees(projector.getByRole("heading", { level: 1 }), /wins$|share first place$/);
  return { fingerprint };
}

async function readResults({ room }, { typescript, organiser, projector, fingerprint }) {
  const table = section(typescript, "Final standings");
  await table.waitFor();
  const podium = await table.getByRole("link").allTextContents();
  assert.deepEqual(podium.toSorted(), [NAMES.typescript, "Pointers", NAMES.python]);
  await sees(projector.getByRole("listitem").first(), podium[0]);
  const seed = await typescript.getByRole("code").nth(1).textContent();
  assert.equal(createHash("sha256").update(seed).digest("hex"), fingerprint);
  await follow(typescript, "Every pairing and replay");
  await sees(section(typescript, "Standings"), podium[0]);

  await organiser.goto(`${room.url}/#/admin`);
  const tables = await unzip(await download(organiser, "Tables"));
  assert.ok(tables["finals-standings.csv"].split("\n")[1].includes(podium[0]));
  await follow(organiser, "All results");
  await section(organiser, "Standings").waitFor();
  return podium;
}

/**
 * Runs a private contest on a server that nobody has joined yet. It needs Python there.
 *
 * @param {{ room: import("./people.mjs").Room, joinCode: string, adminPassword: string, untilPlayed(): Promise<void> }} contest
 * @returns {Promise<string[]>} The finalists, best first.
 */
export async function runWholeContest(contest) {
  const scene = {};
  for (const act of [openUp, handInBots, climb, organise, holdFinals])
    Object.assign(scene, await act(contest, scene));
  return readResults(contest, scene);
}
