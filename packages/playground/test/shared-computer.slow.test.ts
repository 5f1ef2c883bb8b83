import { cpSync } from "node:fs";
import { playgroundFolder } from "@arena/playground";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { Client } from "../../server/test/client.mjs";
import { follow, press, sees, submit } from "../../server/test/pages/people.mjs";
import { always, JOIN_CODE, startContest, withDatabase } from "../../server/test/support";
import { useChromium } from "../../viewer/test/browser";
import { accessibilityFaults, textOf } from "./browser";

const test = testWith("chromium");
const browser = useChromium();
const STARTER = /DYNAMITE/;
const DRAFT = "/api/drafts/typescript";

const editorOf = (page) => page.getByRole("textbox", { name: "Your bot's code" });
// The page may be loading afresh.
const draftOf = (page) =>
  expect.poll(() =>
    page
      .locator(".cm-line")
      .allTextContents()
      .then((lines) => lines.join("\n"), String),
  );
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const storedByTab = (page) => page.evaluate(() => JSON.stringify({ ...sessionStorage }));
const isSaved = (page) => sees(page, "is saved in your account");

async function write(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Signs somebody in, and tells no tab. */
async function giveCookie(profile, { as, url }, name) {
  // Signing out names the cookie.
  const { headers } = await (await as(name)).send("DELETE", "/api/sessions");
  const member = await as(name);
  await profile.addCookies([{ name: headers.getSetCookie()[0].split("=")[0], value: member.token, url }]);
  return member;
}

/** A private contest, and one browser profile that everybody uses. */
async function openComputer(options = {}) {
  const contest = await startContest({
    playground: playgroundFolder,
    public: undefined,
    ...options,
  });
  const profile = await (await browser()).newContext({ reducedMotion: "reduce" });
  onTestFinished(() => profile.close());
  // Nothing here compiles or runs a bot.
  await profile.route(/\/(typescript|python|runner)\.js$/, (route) => route.abort());
  async function openTab(address) {
    const page = await profile.newPage();
    await page.goto(contest.url + address);
    return page;
  }
  return { ...contest, profile, openTab, signInQuietly: (name) => giveCookie(profile, contest, name) };
}

test("a pupil writes, joins and signs out, and nothing of theirs is left for the next", async () => {
  const { openTab, profile, url, as, projectorUrl } = await openComputer();
  const page = await openTab("/playground/");
  await write(page, "// Ada's, from before she joined");
  await page.goto(url);
  await sees(page, "This contest is private");
  // Without its key, the projector's page gets no news, which no other page then wants.
  await page.goto(`${url}/#/projector`);
  for (const _ of ["first try", "second try"]) await page.waitForResponse(/api\/events/);
  await page.goto(`${url}/#/`);
  await follow(page, "Join the contest");
  expect(await page.locator(".disconnected").textContent()).toBe("");
  const password = await page.getByLabel("Password").inputValue();
  expect(password).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(await page.getByLabel("I wrote the code").isChecked()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
  await submit(page, "Join", { "Join code": JOIN_CODE, Name: "Ada" });
  await sees(page, "Open the playground");
  expect((await profile.cookies()).map(({ expires }) => expires)).toEqual([-1, -1]);

  const ada = await as("Ada");
  await ada.handIn(always(2));
  const { id } = (await ada.get("/api/me")).me;
  await page.evaluate(
    (key) => localStorage.setItem(key, "yes"),
    `arena-playground/account/${id}/ladder/boulders/random/climbed`,
  );
  const [ladder, editor] = [await openTab("/#/bot?name=Ada"), await openTab("/playground/")];
  const projector = await openTab(`/${new URL(projectorUrl).hash}`);
  await draftOf(editor).toBe("// Ada's, from before she joined");
  await isSaved(editor);
  expect(await editor.getByLabel("Play against").inputValue()).not.toBe("random");
  // Her last words reach the server only as she signs out.
  await editor.route(`**${DRAFT}`, (route) => route.abort());
  await write(editor, "// Ada's last words");
  await sees(editor, "Your changes wait in this browser");
  await page.goto(`${url}/#/account`);
  await press(page, "Sign out");

  await sees(ladder, "Sign in to see this page");
  await draftOf(editor).toMatch(STARTER);
  await sees(page, "This contest is private");
  expect(await editor.getByLabel("Play against").inputValue()).toBe("random");
  expect(await stored(page)).toBe("{}");
  expect(await storedByTab(editor)).toBe("{}");
  expect((await ada.get(DRAFT)).text).toBe("// Ada's last words");
  await projector.reload();
  await sees(projector, "Ada");

  // Somebody writes while signed out, and walks away.
  await editor.unrouteAll();
  await write(editor, "// Nobody's");
  await follow(page, "Join the contest");
  await page.getByLabel("Stay signed in").check();
  await submit(page, "Join", { "Join code": JOIN_CODE, Name: "Bob" });
  await isSaved(editor);
  await draftOf(editor).toMatch(STARTER);
  expect((await profile.cookies()).filter(({ expires }) => expires < 0)).toEqual([]);

  await page.goto(`${url}/#/sign-in`);
  await submit(page, "Sign in", { Name: "Ada", Password: password });
  await draftOf(editor).toBe("// Ada's last words");

  // She signs out while the server cannot be reached.
  const { value: token } = (await profile.cookies()).find(({ name }) => /^arena-\w+$/.test(name));
  await page.route("**/api/sessions", (route) => route.abort(), { times: 1 });
  await page.goto(`${url}/#/account`);
  await press(page, "Sign out");
  await draftOf(editor).toBe("// Nobody's");
  await sees(page, "This contest is private");
  expect(await new Client(url, token).get("/api/me")).toEqual({ me: null });
  await follow(page, "Sign in");
  await submit(page, "Sign in", { Name: "Ada", Password: password });
  await draftOf(editor).toBe("// Ada's last words");
});

test("a tab that has not heard of the next pupil neither saves nor hands in for them", async () => {
  const { openTab, signInQuietly, profile, close, url } = await openComputer();
  await signInQuietly("ada");
  const page = await openTab("/playground/");
  await page.route("**/api/me", () => {});
  for (const act of [() => press(page, "Hand in"), () => page.keyboard.insertText("// more")]) {
    await write(page, "// Ada's own");
    await isSaved(page);
    const bob = await signInQuietly("bob");
    await act();
    await draftOf(page).toMatch(STARTER);
    expect([await bob.get(DRAFT), (await bob.get("/api/versions")).versions]).toEqual([
      { text: null, revision: 0 },
      [],
    ]);
    await signInQuietly("ada");
    await page.reload();
  }
  await draftOf(page).toBe("// Ada's own// more");

  // Another contest takes the address, and has an ada of its own.
  await close();
  await write(page, "// unsaved");
  const next = await startContest({ playground: playgroundFolder, port: Number(new URL(url).port) });
  const namesake = await giveCookie(profile, next, "ada");
  // If its own next try comes first, the page is already reloading.
  await page.evaluate(() => dispatchEvent(new Event("online"))).catch(() => {});
  await draftOf(page).toMatch(STARTER);
  await page.reload();
  await isSaved(page);
  expect(await namesake.get(DRAFT)).toEqual({ text: null, revision: 0 });
  expect(await stored(page)).toContain("// unsaved");
});

test("of two editors neither overwrites the other, and every replaced text can be restored", async () => {
  const { openTab, signInQuietly, dir } = await openComputer();
  const ada = await signInQuietly("ada");
  const saveElsewhere = async (text) =>
    ada.ask("PUT", DRAFT, { text, base: (await ada.get(DRAFT)).revision });
  const page = await openTab("/playground/");
  for (const [choice, kept] of [
    ["Take this other text", "// home 1"],
    ["Keep the editor's text", "// school 2"],
  ]) {
    await isSaved(page);
    await saveElsewhere(`// home ${kept.at(-1)}`);
    await write(page, `// school ${kept.at(-1)}`);
    expect(await page.getByLabel("The other text").inputValue()).toBe(`// home ${kept.at(-1)}`);
    await press(page, choice);
    await isSaved(page);
    await draftOf(page).toBe(kept);
    expect((await ada.get(DRAFT)).text).toBe(kept);
  }

  await press(page, "Starter");
  await draftOf(page).toMatch(STARTER);
  await page.reload();
  await press(page, "History");
  const texts = [];
  await textOf(page, ".history li").toMatch(/^[^|]*Before going back to the starter \|/);
  for (const entry of await page.locator(".history li button").all()) {
    await entry.click();
    await page.locator(".history .main:enabled").waitFor();
    texts.push(await page.getByLabel("The earlier text").inputValue());
  }
  expect(texts).toEqual(["// school 2", "// home 2", "// school 1"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Restore");
  await draftOf(page).toBe("// school 1");

  await isSaved(page);
  await saveElsewhere("// home 3");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await draftOf(page).toBe("// home 3");
  await textOf(page, ".draft .notice").toMatch(
    /replaced by one from another tab.*Your earlier text is in History/,
  );
  expect(await stored(page)).not.toMatch(/home|school/);

  // The server goes back to a backup, and its numbers may come round again.
  const restore = (text, change) =>
    withDatabase(dir, (database) =>
      database.run("UPDATE drafts SET json = ?, revision = revision + ?", JSON.stringify(text), change),
    );
  await page.clock.install();
  for (const [other, change, next, kept] of [
    ["// older", -1, () => page.reload(), "// home 3"],
    ["// rival 1", 0, () => page.clock.fastForward(10_000), "// home 3"],
    ["// rival 2", 0, () => write(page, "// school 4"), "// school 4"],
  ]) {
    await restore(other, change);
    await next();
    expect(await page.getByLabel("The other text").inputValue()).toBe(other);
    await press(page, "Keep the editor's text");
    await isSaved(page);
    expect((await ada.get(DRAFT)).text).toBe(kept);
  }
  await write(page, "// school 5");
  await isSaved(page);
  await restore("// far ahead", 9);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await draftOf(page).toBe("// far ahead");
  const [{ id }] = (await ada.get(`${DRAFT}/history`)).history;
  expect((await ada.get(`${DRAFT}/history/${id}`)).text).toBe("// school 5");
});

test("a pupil who is moved to another team gets its draft, keeps what he typed, and can sign out", async () => {
  const { openTab, signInQuietly, admin, as } = await openComputer();
  const [sam, zoe] = [await signInQuietly("sam"), await as("zoe")];
  const { people } = await admin.get("/api/admin/people");
  const move = (who, team) =>
    admin.patch(`/api/admin/people/${people.find(({ name }) => name === who).id}`, { team });
  await move("sam", "Owls");
  await move("zoe", "Larks");
  await zoe.ask("PUT", DRAFT, { text: "// Larks", base: 0 });
  const page = await openTab("/playground/");
  await isSaved(page);
  await sam.ask("PUT", DRAFT, { text: "// a teammate's", base: 0 });
  await write(page, "// Owls");
  await sees(page, "from a teammate");
  await press(page, "Keep the editor's text");
  await isSaved(page);

  await page.route(`**${DRAFT}`, (route) => route.abort());
  await write(page, "// Owls, unsaved");
  await move("sam", "Larks");
  await page.unrouteAll();
  await draftOf(page).toBe("// Larks");
  await textOf(page, ".draft .notice").toMatch(/Your team has changed.*is in History/);
  expect(await zoe.get(DRAFT)).toEqual({ text: "// Larks", revision: 1 });
  const [{ id }] = (await sam.get(`${DRAFT}/history`)).history;
  expect((await sam.get(`${DRAFT}/history/${id}`)).text).toBe("// Owls, unsaved");
  expect(await zoe.get(`${DRAFT}/history`)).toEqual({ history: [] });

  await follow(page, "sam");
  await press(page, "Sign out");
  await sees(page, "This contest is private");
});

test("drafts that the last release left in the browser go to their author, whatever their name is now", async () => {
  const dir = folderWith();
  cpSync("packages/server/test/fixtures/v1/contest", dir, { recursive: true });
  const { openTab, signInQuietly, admin, as } = await openComputer({ dir });
  const page = await openTab("/robots.txt");
  await page.evaluate(() =>
    Object.assign(localStorage, {
      "arena-playground/account/Zo%C3%AB/draft/boulders/typescript": "// Zoe's",
      "arena-playground/account/Zo%C3%AB/draft/boulders/typescript/aside": '["// set aside"]',
      "arena-playground/account/cy/draft/boulders/typescript": "// Cy's",
    }),
  );
  const comeAs = async (name) => {
    const member = await signInQuietly(name);
    await page.goto(new URL("/playground/", page.url()).href);
    await isSaved(page);
    return member;
  };
  await admin.patch(`/api/admin/entrants/${(await as("Zo\u00eb")).id}`, { name: "Z" });
  await comeAs("Zo\u00eb");
  await draftOf(page).toMatch(STARTER);
  await textOf(page, ".draft .notice").toBe("");

  const zoe = await comeAs("Z");
  await draftOf(page).toBe("// Zoe's");
  await press(page, "History");
  await expect.poll(() => page.getByLabel("The earlier text").inputValue()).toBe("// set aside");
  expect((await zoe.get(DRAFT)).text).toBe("// Zoe's");

  // This account is newer than the draft, which may be a namesake's from another contest.
  await comeAs("cy");
  await draftOf(page).toMatch(STARTER);
  await press(page, "That was me");
  await draftOf(page).toBe("// Cy's");
  await isSaved(page);
  expect(await stored(page)).toBe("{}");

  // With no draft, the editor opens the version that plays.
  const bob = await comeAs("bob");
  const { playing } = await bob.get("/api/versions");
  await draftOf(page).toBe(String(await bob.get(`/api/versions/${playing.id}/source`)));
});
