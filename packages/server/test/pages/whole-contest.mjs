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
  Room,
  row,
  section,
  sees,
  seesNo,
  submit,
  unzip,
} from "./people.mjs";

/** The second would be a picture, if a page took it for HTML. */
const NAMES = { python: "Pythons", typescript: "<img src=x> & co", cpp: "Segfaults", copier: "Copycats" };
const LOGGED = "<b>only mine to read</b>";
const NOTICE = "<i>Pizza</i> at one.";

async function openUp({ room, look, joinCode, adminPassword }) {
  const visitor = await room.enter();
  await sees(visitor, "0 entrants");
  await look("ladder-empty", visitor);
  await follow(visitor, "Read the rules");
  await sees(section(visitor, "In this contest"), "Thinking time");
  await look("rules", visitor);
  await follow(visitor, "Ladder");
  await follow(visitor, "Join the contest");
  await submit(visitor, "Join", { "Join code": `not ${joinCode}`, Name: "Stranger", Password: PASSWORD });
  await sees(visitor.getByRole("alert"), /join code/);
  await look("join", visitor);
  await follow(visitor, "Ladder");

  const organiser = await room.enter("#/admin");
  await sees(organiser, "This page is the organiser's");
  await look("sign-in", organiser);
  await submit(organiser, "Sign in", { Name: "admin", Password: adminPassword });
  await sees(organiser, "Nobody has joined yet");
  // The ladder plays only while it is needed, which leaves the machine to the browser.
  await press(organiser, "Pause play");
  await sees(visitor, "Play is paused");
  await organiser.getByLabel("Deadline").fill("2020-01-01T03:00");
  await organiser.getByLabel("Deadline").press("Enter");
  await sees(organiser, "That time has passed");
  const soon = new Date(Date.now() + (150 - new Date().getTimezoneOffset()) * 60_000);
  await organiser.getByLabel("Deadline").fill(soon.toISOString().slice(0, 16));
  await organiser.getByLabel("Deadline").press("Enter");
  await sees(visitor.getByRole("timer"), /^2:[0-2]\d:\d\d$/);
  return { visitor, organiser };
}

async function handInBots({ room, look, joinCode }, { organiser }) {
  const [python, typescript, cpp, copier] = await Promise.all(
    Object.values(NAMES).map((name) => room.join(name, joinCode)),
  );
  await look("mine-empty", python);
  const starter = (await unzip(await download(python, "Python")))["bot.py"];

  await handIn(cpp, "bot.cpp", "int main() {\n  return missing;\n}\n");
  await handIn(python, "bot.py", starter);
  await handIn(copier, "bot.py", `# All my own work.\n${starter}`);
  await handIn(typescript, "<u>kit.zip", await readFile(await download(typescript, "TypeScript")));
  await sees(cpp, "Version 1 is rejected");
  await sees(section(cpp, "Hand in"), /bot\.cpp:2:.*missing/);
  await sees(row(organiser, NAMES.cpp), "rejected");
  await handIn(cpp, "bot.cpp", (await unzip(await download(cpp, "C++")))["bot.cpp"]);
  await sees(typescript, "Version 1 is accepted");
  await sees(typescript, "<u>kit.zip");

  await sees(python, "Version 1 is accepted");
  await handIn(python, "bot.py", starter);
  await sees(python, "You have handed in exactly this before");
  await handIn(python, "bot.py", `import sys; print("${LOGGED}", file=sys.stderr)\n${starter}`);
  await sees(python, "Version 2 is accepted");
  await handIn(python, "bot.py", `1 / 0\n${starter}`);
  await sees(section(python, "Hand in"), /ZeroDivisionError.*bot\.py:1/);
  await sees(section(python, "Versions"), /^Version 2playing$/);
  await sees(cpp, "Version 2 is accepted");
  return { python, typescript, cpp, copier };
}

async function climb({ room, look }, { visitor, organiser, python, typescript }) {
  await press(organiser, "Resume play");
  for (const name of Object.values(NAMES))
    await row(visitor, name).getByRole("img", { name: / to / }).waitFor();
  await python.getByLabel("Opponent").selectOption(NAMES.typescript);
  await press(python, "Challenge");
  const watch = python.getByRole("link", { name: `Watch your match against ${NAMES.typescript}` });
  const match = await watch.getAttribute("href");
  await look("ladder", visitor);
  await press(organiser, "Pause play");
  await press(python, "All");
  await sees(section(python, "Matches"), "against");
  await look("mine", python);
  await watch.click();
  await sees(python, LOGGED);
  await python.keyboard.press("ArrowRight");
  await python.waitForURL(`${room.url}/${match}&turn=1`);
  await look("match", python);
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
  await look("bot", typescript);
  await typescript.close();

  await press(python, "Switch to version 1");
  await sees(section(python, "Versions"), /^Version 1playing$/);
}

async function organise({ room, look }, { visitor, organiser, python, cpp, copier }) {
  await submit(organiser, "Post", { "Your notice": NOTICE });
  await sees(python, NOTICE);
  await press(organiser, "Look for copies");
  const copies = section(organiser, "Copies").getByRole("listitem").filter({ hasText: "The same code" });
  await sees(copies.filter({ hasText: NAMES.python }), NAMES.copier);
  await look("organiser", organiser);

  await press(organiser, `Manage ${NAMES.cpp}`);
  await submit(organiser.getByRole("dialog"), "Rename", { Name: "Pointers" });
  await row(visitor, "Pointers").waitFor();
  await press(organiser, "Reset the password");
  const password = await organiser.getByRole("dialog").getByRole("code").textContent();
  await look("organiser-entrant", organiser);
  await press(organiser, "Close");
  await sees(cpp, "Sign in as an entrant");
  await submit(cpp, "Sign in", { Name: "pointers", Password: password });
  await sees(cpp, "Version 2 is accepted");
  await cpp.close();

  await press(organiser, `Manage ${NAMES.copier}`);
  await press(organiser, "Disqualify");
  await sees(copier, "You are disqualified");
  await seesNo(section(visitor, "Ladder"), NAMES.copier);
  await press(organiser, "Let back in");
  await press(organiser, "Close");
  await row(visitor, NAMES.copier).waitFor();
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
  await look("projector", projector);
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

async function holdFinals({ look }, { visitor, organiser, python, projector, projectorLink }) {
  await follow(visitor, "Finals");
  const fingerprint = await visitor.getByRole("code").first().textContent();
  await look("finals-before", visitor);
  await confirm(organiser, "Close uploads");
  await sees(python, /Version \d goes to the finals/);
  await python.close();

  await organiser.getByLabel("Format").selectOption("Knockout");
  await press(organiser, "Start the finals…");
  await sees(organiser.getByRole("dialog"), "The same code");
  await sees(organiser.getByRole("dialog"), `Left out: ${NAMES.copier} (unticked).`);
  await look("organiser-finalists", organiser);
  await projector.goto(projectorLink);
  await sees(projector, "The finals come next");
  await press(organiser, "Start the finals");
  await sees(projector.getByRole("heading", { level: 1 }), "finals");
  await look("projector-waiting", projector);

  const steps = Number(
    /of (\d+)/.exec(await organiser.getByText("The room sees step 1 of").textContent())[1],
  );
  await sees(visitor, "The results are in");
  assert.equal(await visitor.getByRole("table").count(), 0);
  await sees(projector, "3 bots");
  await look("finals-secret", visitor);
  await look("organiser-reveal", organiser);
  await look("projector-welcome", projector);
  await projector.keyboard.press("Space");
  assert.equal(await projector.getByRole("button").count(), 0);

  await sees(organiser, "Next: How the places are decided.");
  await organiser.getByRole("button", { name: "Next step" }).dblclick();
  for (const [step, name] of ["rules", "seeds", "bracket", "duel"].entries()) {
    await sees(organiser, `The room sees step ${step + 2} of`);
    await projector.getByRole("img", { name: `Step ${step + 2} of` }).waitFor();
    if (name === "seeds" || name === "duel") await look(`projector-${name}`, projector);
    await press(organiser, "Next step");
  }
  await section(projector, "Seat 0").waitFor();
  await look("projector-match", projector);

  await follow(organiser, "Present");
  await presentRest(organiser, 6, steps);
  await sees(projector.getByRole("heading", { level: 1 }), /wins$|share first place$/);
  await look("projector-podium", projector);
  await look("show", organiser);
  return { fingerprint };
}

async function readResults({ room, look }, { visitor, organiser, projector, fingerprint }) {
  const table = section(visitor, "Final standings");
  await table.waitFor();
  const podium = await table.getByRole("link").allTextContents();
  assert.deepEqual(podium.toSorted(), [NAMES.typescript, "Pointers", NAMES.python]);
  await sees(projector.getByRole("listitem").first(), podium[0]);
  const seed = await visitor.getByRole("code").nth(1).textContent();
  assert.equal(createHash("sha256").update(seed).digest("hex"), fingerprint);
  await look("finals", visitor);
  await follow(visitor, "Every pairing and replay");
  await sees(section(visitor, "Standings"), podium[0]);

  await organiser.goto(`${room.url}/#/admin`);
  const tables = await unzip(await download(organiser, "Tables"));
  assert.ok(tables["finals-standings.csv"].split("\n")[1].includes(podium[0]));
  return podium;
}

/**
 * Runs a contest on a server that nobody has joined yet. It needs Python and a C++ compiler there.
 *
 * @param {import("playwright-core").Browser} browser
 * @param {{ url: string, joinCode: string, adminPassword: string }} server
 * @param {(name: string, page: import("playwright-core").Page) => Promise<void>} look Is shown each page on the way.
 * @returns {Promise<string[]>} The finalists, best first.
 */
export async function runWholeContest(browser, { url, joinCode, adminPassword }, look = async () => {}) {
  const contest = { room: new Room(browser, url), look, joinCode, adminPassword };
  const scene = {};
  try {
    for (const act of [openUp, handInBots, climb, organise, holdFinals])
      Object.assign(scene, await act(contest, scene));
    return await readResults(contest, scene);
  } finally {
    await contest.room.leave();
  }
}
