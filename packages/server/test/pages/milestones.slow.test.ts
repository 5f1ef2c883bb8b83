import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileNameOf } from "../client.mjs";
import { JOIN_CODE, script } from "../support";
import { confirm, download, follow, handIn, press, section, sees, submit } from "./people.mjs";
import { inspect, signInAsOrganiser, useRooms } from "./support";

const open = useRooms();

test("a teacher sets languages, a bot and a milestone on their page, and a pupil learns from a loss and meets it before a new season", async () => {
  const { contest, room } = await open({ houseBots: ["random"] });
  const teacher = await signInAsOrganiser(room);
  const ada = await room.join("<b>Ada</b>", JOIN_CODE);
  const dialog = teacher.getByRole("dialog");
  expect([await section(teacher, "Marks").count(), await section(ada, "Milestones").count()]).toEqual([0, 0]);

  await press(teacher, "Set the languages…");
  await dialog.getByLabel("Python").uncheck();
  await press(dialog, "Set the languages");
  await ada.getByRole("link", { name: "Python" }).waitFor({ state: "hidden" });
  await handIn(ada, "bot.py", "pass");
  await sees(ada, "This contest does not take Python.");

  await press(teacher, "House bots…");
  const file = { name: fileNameOf(script(2)), mimeType: "text/plain", buffer: Buffer.from(script(2)) };
  await dialog.getByLabel("Source file or zip").setInputFiles(file);
  await submit(dialog, "Check and add", { Name: "boss" });
  await sees(dialog, "boss has passed its check");
  await inspect("house bots", teacher);
  await press(dialog, "Close");

  await press(teacher, "Add a milestone…");
  await dialog.getByLabel("The bot to beat").selectOption("boss");
  await sees(dialog, "The chance of getting 40 points from 60 matches");
  await sees(dialog.getByRole("row", { name: "70% of matches" }), "76%");
  await inspect("a new milestone", teacher);
  await submit(dialog, "Add", { Name: "<i>Week 2</i>", Matches: "10", By: "2099-06-01T15:00" });
  await contest.admin.post("/api/admin/milestones", {
    name: "Warm-up",
    beat: "random",
    matches: 10,
    points: 1,
    by: new Date(0),
  });

  await contest.resume();
  await handIn(ada, file.name, script(1));
  const path = section(ada, "Milestones");
  await sees(path, "Version 1 got 0 points from 1 match, so 10 were out of reach");
  await contest.marks();
  await sees(path, "met late");
  await inspect("the path", ada);
  await follow(path, "Watch a loss");
  await press(ada, "Back");
  await handIn(ada, file.name, script(3));
  await sees(path, "Version 2 got 10 points from 10 matches");
  await path.getByRole("link", { name: "All your verdicts" }).last().click();
  await sees(ada, "How it is decided");
  expect(await ada.getByRole("button", { name: "Show its matches" }).count()).toBe(0);

  const marks = section(teacher, "Marks");
  await sees(marks, "1 yes, 0 late");
  await inspect("the marks", teacher);
  expect(readFileSync(await download(teacher, "Marks as CSV"), "utf8")).toBe(
    "\uFEFFname,team,group,Warm-up,<i>Week 2</i>\r\n<b>Ada</b>,,,late,yes\r\n",
  );
  await follow(marks, "yes");
  await teacher.getByRole("button", { name: "Show its matches" }).first().click();
  await teacher.getByRole("link", { name: "Watch", exact: true }).nth(9).waitFor();
  await inspect("the verdicts", teacher);

  // The one milestone that is still to come would go on into the new season.
  await follow(teacher, "Organise");
  await press(teacher, "Begin a new season…");
  await sees(dialog, /go on into the new season[^:]*: <i>Week 2<\/i> \(by [^)]*\)\.$/);
  await press(dialog, "Cancel");
  const [, { id }] = (await contest.admin.get("/api/milestones")).milestones;
  await contest.admin.ask("PUT", `/api/admin/milestones/${id}`, {
    name: "Week 2",
    beat: "boss",
    matches: 10,
    by: new Date(),
  });
  await confirm(teacher, "Begin a new season");
  await sees(marks, "This season has no milestones");
  expect(readFileSync(await download(teacher, "Marks as CSV"), "utf8")).toContain("<b>Ada</b>,,,late,yes");
  await follow(ada, "Season 2");
  await inspect("seasons", ada);
  await follow(section(ada, "Season 1: Boulders"), "My bot");
  await sees(path, "Version 2 got 10 points from 10 matches");
  expect(await section(ada, "Challenge").count()).toBe(0);
  await inspect("an earlier season", ada);
  await follow(ada, "Rules");
  await press(ada, "Versions and libraries…");
  await sees(ada.getByRole("dialog"), "Node.js");
  await inspect("versions and libraries", ada);
});
