// A teacher and her pupils, from the list to one group's podium.
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { script } from "../support";
import { confirm, follow, press, row, section, sees, submit } from "./people.mjs";
import { inspect, signInAsOrganiser, useRooms } from "./support";

const open = useRooms();

const LIST =
  "name,team,group\nAda Lovelace,Owls,9A\n<b>Sam</b> Lee,Owls,9A\nAl Fox,Larks,9A\nBo Ng,Wrens,9B\nCy Roe,,9B\n";

async function handInList(page, text) {
  await page
    .getByLabel("The list's file")
    .setInputFiles({ name: "9.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await press(page, "Hand in the list");
}

testWith("chromium")("a class goes from its list to a group's podium", async () => {
  const { contest, room } = await open({ finals: { rounds: 2 }, public: false, houseBots: ["random"] });
  const teacher = await signInAsOrganiser(room);
  await follow(teacher, "Class lists, teams and co-teachers");
  await handInList(teacher, `${LIST}Bo Ng,Wrens,9B`);
  await sees(teacher.getByRole("alert"), "Row 7: nothing tells");
  await handInList(teacher, LIST);
  await sees(teacher, "5 new, and 0 moved");
  await sees(teacher, "of whom 5 never signed in");
  await submit(section(teacher, "Co-teachers"), "Add", { "A co-teacher's name": "Mr Okafor" });
  await sees(section(teacher, "Log"), "Added a co-teacher");
  await inspect("people", teacher);

  await teacher.emulateMedia({ media: "print" });
  expect(await teacher.getByRole("heading").allTextContents()).toEqual([
    "Ada Lovelace",
    "<b>Sam</b> Lee",
    "Al Fox",
    "Bo Ng",
    "Cy Roe",
  ]);
  await teacher.emulateMedia({ media: "screen" });
  const asked = teacher.waitForEvent("dialog").then((question) => question.dismiss());
  await follow(teacher, "Ladder");
  await asked;
  expect(teacher.url()).toMatch(/#\/people$/);
  const slips = [];
  for (const slip of await section(teacher, "Slips").getByRole("listitem").all())
    slips.push(await slip.getByRole("definition").allTextContents());
  await press(teacher, "Put them away");

  const [url, Name, Password] = slips[1];
  expect(url).toBe(contest.url);
  const sam = await room.enter("#/sign-in");
  await submit(sam, "Sign in", { Name, Password });
  await sees(teacher, "of whom 4 never signed in");
  for (const [at, move] of [
    [0, 5],
    [2, 4],
    [3, 7],
    [4, 6],
  ])
    await (await contest.as(slips[at][1])).handIn(script(move));
  await sees(section(sam, "Versions"), `by ${slips[0][1]}`);

  await press(teacher, "Manage <b>Sam</b> Lee");
  await inspect("a person", teacher);
  await submit(teacher.getByRole("dialog"), "Save", { Team: "Larks" });
  await sees(section(sam, "Your earlier work"), "Owls");
  await sees(sam.getByRole("heading", { level: 1 }), "Larks");
  await inspect("a new team", sam);
  await follow(sam, "Ladder");
  await sees(row(sam, "Larks"), "you");
  await inspect("groups", sam);
  await sam.getByLabel("Group").selectOption("9B");
  await row(sam, "Larks").waitFor({ state: "hidden" });
  await row(sam, "Wrens").waitFor();

  await follow(teacher, "Organise");
  await sees(row(teacher, "Larks"), "9A · <b>Sam</b> Lee, Al Fox");
  await press(teacher, "Look for copies");
  await sees(section(teacher, "Copies"), "(9A · <b>Sam</b> Lee, Al Fox)");
  const projector = await room.enter(contest.projectorUrl);
  await contest.admin.post("/api/admin/milestones", { name: "Week 9", beat: "random", matches: 10 });
  await press(teacher, "Start the finals…");
  await sees(teacher.getByRole("dialog"), "ends the milestones that are still open: Week 9.");
  await press(teacher, "Start the finals");
  await section(teacher, "Finals").getByLabel("Group").selectOption("9B");
  await press(teacher, "Put on the projector");
  await sees(projector, /: 9B/);
  const bo = await room.enter("#/sign-in");
  await submit(bo, "Sign in", { Name: slips[3][1], Password: slips[3][2] });
  await sees(bo, "The winner is still a secret.");
  await confirm(teacher, "Reveal everything");
  await sees(projector, /Wrens/);
  await sees(bo, "You came 1st");
  await sees(bo, "Another group's winner is still a secret.");
  await follow(sam, "Finals");
  await sees(sam, "The results are in");
  await sam.getByLabel("Group").selectOption("9B");
  await sees(section(sam, "Final standings"), "Wrens");
  await inspect("one group's finals", sam);
  await follow(sam, "Every pairing and replay");
  await sees(sam, slips[4][1]);

  await contest.admin.post("/api/admin/seasons", { after: 1 });
  await teacher.goto(`${contest.url}/seasons/1/#/admin`);
  const secrets = section(teacher, "Still secret").getByRole("link");
  await expect.poll(() => secrets.allTextContents()).toEqual(["Show the finals: 9A"]);
  expect(await secrets.getAttribute("href")).toBe("#/show?group=9A");
});

testWith("chromium")(
  "entrants see nothing of teams until the organiser allows them, and then share a code",
  async () => {
    const { contest, room } = await open();
    const [ada, bob] = [await room.join("Ada", "open sesame"), await room.join("Bob", "open sesame")];
    expect(await ada.getByText(/team|group/i).count()).toBe(0);
    await contest.admin.patch("/api/admin", { teamSize: 2 });
    await submit(ada, "Make a team", { "The team's name": "Owls" });
    const code = await section(ada, "Your team").getByRole("code").textContent();
    await inspect("finding a team", bob);
    await submit(bob, "Join a team", { "The team's code": code });
    await sees(section(ada, "Your team"), "Ada (you), Bob");
    await confirm(bob, "Leave the team");
    await section(bob, "Work in a team").waitFor();
  },
);
